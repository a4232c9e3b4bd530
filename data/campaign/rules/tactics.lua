-- How the party plays when nobody steers it, as under `sortie sim`: the tactician, told what each battle is about.
local parts = require "sortie.ai.parts"
local stock = require "sortie.ai.stock"

local LEASH = 3
local DASH_ROUND = 3

---Keeps near the unit that `game.vars.ward` names.
---@param plan ai.Plan
local function stand_guard(plan)
  local ward = plan.game.vars.ward and plan.game:find(plan.game.vars.ward)
  if ward and plan.can_move then
    local strays = {}
    for spot = 1, plan.survey.count do
      strays[spot] = math.max(0, ward:distance(plan.survey:place(spot)) - LEASH)
    end
    parts.add(plan, "stand guard", strays, -4)
    plan.is_bound = true
  end
end

---Takes the ringer up the lift to `game.vars.bell`, and rings it whenever that would do something.
---@param plan ai.Plan
local function ring_bell(plan)
  local game, unit = plan.game, plan.unit
  local bell = unit.name == "Osric" and game.vars.bell
  if not bell then
    return
  end
  local lift = game:platform("lift")
  local is_aboard = unit.y == lift.at.y
    and unit.z == lift.at.z
    and (unit.x == lift.at.x or unit.x == lift.at.x + 1)
  local is_up = unit.z == bell.z
  local works = is_up and unit:distance(bell) == 1 and game:unit("Foreman"):status("on_shift") and bell
    or is_aboard and not is_up and unit.at
  if works and unit.vars.worked ~= game.turn then
    plan.order, plan.because = { interact = works }, "get the bell rung"
    parts.remember(plan, "worked", game.turn)
  elseif is_up then
    parts.head_for(plan, "bell", { { x = bell.x + 1, y = bell.y }, { x = bell.x, y = bell.y + 1 } }, 1.5)
  elseif lift.stop == 1 and game.round >= DASH_ROUND then
    parts.head_for(plan, "lift", { lift.at, { x = lift.at.x + 1, y = lift.at.y, z = lift.at.z } }, 1.5)
  end
end

local tactics = stock.tactics()
table.insert(tactics, 1, stand_guard)
table.insert(tactics, 1, ring_bell)
sortie.ai("hero", parts.ai(tactics))
