-- The parts that offer uses of abilities.
local judge = require "sortie.ai.judge"
local choose = require("sortie.ai.plan").choose

local definition, type = sortie.definition, type
local judge_use = judge.use

local USUAL_TIME <const> = 20
local REST_OF_TURN <const> = 80
-- A charged use may find its target gone.
local CHARGE_DOUBT <const> = 300
-- The most that another side is expected to add, as a share of a use's worth.
local FLANK_GAIN <const> = 0.2

local uses = {}

---What a slow or a quick ability is worth beside a usual one.
---@param plan ai.Plan
---@param ability string
---@return number
local function pace_of(plan, ability)
  local fields = definition("ability", ability) --[[@as table]]
  local time, charge = fields.time, fields.charge
  local pace = time and plan.timed and (REST_OF_TURN + USUAL_TIME) / (REST_OF_TURN + time) or 1
  return charge and pace * CHARGE_DOUBT / (CHARGE_DOUBT + charge) or pace
end

---@param plan ai.Plan
---@param use ai.Use
---@return table<string, number>
local function itemize(plan, use)
  local reasons = {}
  local score = judge_use(plan, use.ability, use.on, use.spot, reasons)
  reasons["time and weight"] = use.score - score
  return reasons
end

---@param plan ai.Plan
---@param ability string
---@param shot sortie.Shot
---@param weight number
---@return number score
---@return boolean attacks
local function offer(plan, ability, shot, weight)
  local on, spot = shot.on, shot.spot
  local score, attacks = judge_use(plan, ability, on, spot)
  if score > 0 then
    plan.uses[#plan.uses + 1] = {
      ability = ability,
      on = on,
      spot = spot,
      score = score * weight,
      attacks = attacks,
      anywhere = on == plan.unit and not attacks,
      itemize = itemize,
    }
  end
  return score, attacks
end

---Offers the best use again from the other sides of its target, where it may do more.
---@param plan ai.Plan
---@param weight number
local function try_flanks(plan, weight)
  local use = choose(plan)
  if not (use and use.attacks) then
    return
  end
  local survey = plan.survey
  local least = survey:score(use.spot > 1 and use.spot or survey:best()) - use.score * FLANK_GAIN
  local shots = survey:vantages(use.ability, use.on)
  for i = 1, #shots do
    if shots[i].spot ~= use.spot and survey:score(shots[i].spot) > least then
      offer(plan, use.ability, shots[i], weight * pace_of(plan, use.ability))
    end
  end
end

---Offers each use that does more good than harm: blows, areas, healing, items, reloading and overwatch.
---Put it after the parts that score spots, as it picks its spots by their scores.
---@param weight number? By default 1.
---@param allows (fun(plan: ai.Plan, on: sortie.Unit|sortie.Position): boolean)? Which targets to consider.
---@return ai.Part
function uses.abilities(weight, allows)
  weight = weight or 1
  return function(plan)
    if not plan.can_act then
      return
    end
    local unit, survey = plan.unit, plan.survey
    local abilities = unit:ready()
    for i = 1, #abilities do
      local ability = abilities[i]
      local shots = survey:shots(ability)
      local pace = shots[1] and weight * pace_of(plan, ability)
      local is_weapon = false
      for j = 1, #shots do
        local on = shots[j].on
        local is_friend = type(on) ~= "table" and not unit:is_enemy(on --[[@as sortie.Unit]])
        -- What has harmed one friend would harm the rest.
        if not (is_friend and is_weapon) and (not allows or allows(plan, on)) then
          is_weapon = offer(plan, ability, shots[j], pace) < 0 and is_friend or is_weapon
        end
      end
    end
    if plan.can_move and plan.uses[1] then
      try_flanks(plan, weight)
    end
  end
end

---Offers only what is aimed at itself or a friend: healing, cures and boons.
---@param weight number? By default 2.
---@return ai.Part
function uses.heal(weight)
  return uses.abilities(weight or 2, function(plan, on)
    local unit = judge.unit_on(plan, on)
    return unit ~= nil and plan.unit:is_ally(unit)
  end)
end

---Offers only what is aimed at whoever hurt it last.
---@param weight number? By default 1.
---@return ai.Part
function uses.shoot_back(weight)
  return uses.abilities(weight, function(plan, on)
    local attacker = plan.unit.attacker
    return attacker ~= nil and plan.unit:is_enemy(attacker) and attacker:distance(on) == 0
  end)
end

return uses
