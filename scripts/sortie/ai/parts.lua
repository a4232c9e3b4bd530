-- All that an AI is put together from, in one table.
local footing = require "sortie.ai.footing"
local plan = require "sortie.ai.plan"
local travel = require "sortie.ai.travel"
local uses = require "sortie.ai.uses"

return {
  ai = plan.ai,
  add = plan.add,
  remember = plan.remember,
  foes = require "sortie.ai.foes",
  head_for = travel.head_for,

  danger = footing.danger,
  relief = footing.relief,
  survival = footing.survival,
  height = footing.height,
  company = footing.company,
  haste = footing.haste,
  flee = footing.flee,
  loot = footing.loot,

  abilities = uses.abilities,
  heal = uses.heal,
  shoot_back = uses.shoot_back,

  advance = travel.advance,
  chase = travel.chase,
  escort = travel.escort,
  patrol = travel.patrol,
  goal = travel.goal,
  leave = travel.leave,
}
