-- What the enemies near a unit could do to it, from their own forecasts.
local remember = require("sortie.ai.plan").remember

-- In rounds.
local MEMORY <const> = 8
-- How much more a foe that strikes from afar matters, as it gets more blows in.
local RANGED_MENACE <const> = 1.3

---@class ai.Foe: sortie.Foe
---@field damage number Of its best blow at the unit, on average.
---@field menace number Its damage over time, against the mean of them all.

---@class ai.Foes
---@field [integer] ai.Foe As `survey:foes` lists them.
---@field [sortie.Unit] ai.Foe
---@field blow number Their mean damage, and at least 1: the scale that parts are weighed in.
---@field health number Their mean full health.

---What it has worked out in the last few rounds, by type. Forecasts would else be most of a decision's cost.
---@param plan ai.Plan
---@return table<string, number>
local function known_blows(plan)
  local vars = plan.vars
  local age = plan.game.round - (vars.sized_up or -MEMORY)
  return age >= 0 and age < MEMORY and vars.blows or {}
end

---@param plan ai.Plan
---@param known table<string, number>
---@param other sortie.Unit
---@return number
local function learn_blow(plan, known, other)
  local blows = plan.remember and plan.remember.blows
  if not blows then
    blows = {}
    for type, damage in pairs(known) do
      blows[type] = damage
    end
    remember(plan, "sized_up", next(blows) and plan.vars.sized_up or plan.game.round)
    remember(plan, "blows", blows)
  end
  blows[other.type] = other:blow(plan.unit)
  return blows[other.type]
end

---Sizes up the foes that are near, once for each plan. The nearest of a type stands for the rest.
---@param plan ai.Plan
---@return ai.Foes
return function(plan)
  if plan.foes then
    return plan.foes
  end
  local foes = plan.survey:foes() --[[@as ai.Foes]]
  local count = #foes
  plan.foes = foes
  if count == 0 then
    foes.blow, foes.health = 1, plan.unit.max_hp
    return foes
  end
  local known, timed, by_type = known_blows(plan), plan.timed, {}
  local damages, menaces, healths = 0, 0, 0
  for i = 1, count do
    local foe = foes[i]
    local other = foe.unit
    local type = other.type
    local like = by_type[type]
    if not like then
      local damage = known[type] or learn_blow(plan, known, other)
      local menace = (damage + 1) * (timed and other.speed or 1) * (foe.range > 1 and RANGED_MENACE or 1)
      like = { damage, menace, other.max_hp }
      by_type[type] = like
    end
    foe.damage, foe.menace, foes[other] = like[1], like[2], foe
    damages, menaces, healths = damages + like[1], menaces + like[2], healths + like[3]
  end
  for i = 1, count do
    local foe = foes[i]
    foe.menace = foe.menace * count / menaces
  end
  foes.blow = damages > count and damages / count or 1
  foes.health = healths / count
  return foes
end
