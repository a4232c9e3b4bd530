-- What a use of an ability is worth, roughly in points of health. It reads only forecasts and definitions.
local foes_of = require "sortie.ai.foes"

local HARM <const> = 0.4
local FOCUS <const> = 0.8
local GANG <const> = 0.1
local KILL <const> = 1
local FRIENDLY_FIRE <const> = 1.5
local COUNTER <const> = 0.7
local HEALING <const> = 0.6
local ITEM_COST <const> = 0.15
local MOST_HUNTERS <const> = 3
local MOST_TURNS <const> = 3

-- These are in blows: what the foes that are near deal on average.
local STUN <const> = 1
local ROOT <const> = 0.4
local OTHER_STATUS <const> = 0.3
local PUSH <const> = 0.05
local RELOAD <const> = 0.3
local WATCH <const> = 0.2
local SUMMON <const> = 2
local UNSEEN <const> = 0.1
local LEAP_PER_STEP <const> = 0.1
local LEAST_READINESS <const> = 0.1

local judge = {}

---Whoever a use is aimed at.
---@param plan ai.Plan
---@param on sortie.Unit|sortie.Position
---@return sortie.Unit?
function judge.unit_on(plan, on)
  if type(on) == "table" then
    return plan.game:unit_at(on --[[@as sortie.Position]])
  end
  return on --[[@as sortie.Unit]]
end

---Blows a turn that a status is worth to its bearer. Nil where its definition does not show good or bad.
---@param status table
---@return number?
local function status_merit(status)
  if status.stops_abilities or status.stops_moves then
    return status.stops_abilities and -STUN or -ROOT
  end
  local total = 0
  for _, modifier in ipairs(status.modifiers or {}) do
    total = total + (modifier.add or 0) + (modifier.percent or 0)
  end
  if total == 0 and not (status.abilities or status.mobility or status.counter) then
    return nil
  end
  return total < 0 and -OTHER_STATUS or OTHER_STATUS
end

---The same over its whole duration. One that does not show is taken to suit the ability's kind of target.
---@param ability string
---@param outcome sortie.Outcome
---@return number
local function status_worth(ability, outcome)
  local status = sortie.definition("status", outcome.status) --[[@as table]]
  local held = outcome.unit:status(outcome.status)
  if held and not (status.stacking == "add" and held.stacks < (status.max_stacks or 1)) then
    return 0
  end
  local fields = sortie.definition("ability", ability) --[[@as table]]
  local whom = fields.area and fields.area.affects or fields.target
  local is_kind = whom == "ally" or whom == "self" or outcome.healing > 0
  is_kind = outcome.damage == 0 and (is_kind or not whom and sortie.definition("item", ability) ~= nil)
  local merit = status_merit(status) or is_kind and OTHER_STATUS or -OTHER_STATUS
  local turns = (status.duration or 0) > 0 and math.min(status.duration, MOST_TURNS) or MOST_TURNS
  return merit * turns * outcome.chance / 100
end

---@param reasons table<string, number>?
---@param name string
---@param points number
---@return number
local function note(reasons, name, points)
  if reasons then
    reasons[name] = (reasons[name] or 0) + points
  end
  return points
end

---Harm counts for more on a foe that is dangerous, nearly dead, or within reach of friends.
---@param foes ai.Foes
---@param ability string
---@param outcome sortie.Outcome
---@param reasons table<string, number>?
---@return number
local function on_enemy(foes, ability, outcome, reasons)
  local hp, damage = outcome.unit.hp, outcome.damage
  local harm = damage < hp and damage or hp
  local foe = foes[outcome.unit]
  local menace, hunters = foe and foe.menace or 1, foe and foe.hunters or 0
  local gang = 1 + GANG * (hunters < MOST_HUNTERS and hunters or MOST_HUNTERS)
  local score = note(reasons, "harm", HARM * harm - outcome.healing)
    + note(reasons, "focus", FOCUS * menace * gang * foes.health * harm / (hp + damage))
    + note(reasons, "kill", KILL * menace * foes.blow * outcome.kill / 100)
  if outcome.status then
    score = score + note(reasons, "status", -status_worth(ability, outcome) * menace * foes.blow)
  end
  if outcome.pushed then
    score = score + note(reasons, "push", PUSH * foes.blow)
  end
  local counter = outcome.counter
  if counter then
    -- Capped, or two sides that both strike back would never start.
    local cost = COUNTER * counter.damage + KILL * foes.blow * counter.kill / 100
    score = score + note(reasons, "counter", -math.min(cost, math.max(score, 0) * COUNTER))
  end
  return score
end

---@param plan ai.Plan
---@param ability string
---@param outcome sortie.Outcome
---@param reasons table<string, number>?
---@return number
local function on_friend(plan, ability, outcome, reasons)
  local foes, other = foes_of(plan), outcome.unit
  local hp, full = other.hp, other.max_hp
  local frailty = full / (hp + foes.blow)
  local harm = math.min(outcome.damage, hp) * math.max(1, frailty) + KILL * foes.blow * outcome.kill / 100
  local score = note(reasons, "friendly fire", -FRIENDLY_FIRE * harm)
  -- Healing that would mostly spill over is not worth a turn, let alone a potion.
  if outcome.healing > 0 and (full - hp) * 2 >= outcome.healing then
    local healed = math.min(outcome.healing, full - hp)
    local cost = sortie.definition("item", ability) and ITEM_COST * outcome.healing or 0
    score = score + note(reasons, "healing", HEALING * healed * math.min(frailty, 2) - cost)
  end
  local readiness = foes[1] and foes.blow * plan.caution or 0
  if outcome.status then
    local worth = status_worth(ability, outcome)
    score = score + note(reasons, "status", worth * (worth > 0 and readiness or foes.blow))
  end
  if outcome.reloads then
    score = score + note(reasons, "reload", RELOAD * foes.blow)
  end
  if outcome.watch then
    local level = sortie.definition("level", plan.game.level) --[[@as table]]
    -- Under fog an enemy may be near without being known.
    local is_wary = foes[1] or level.fog
    score = score + note(reasons, "overwatch", is_wary and WATCH * math.max(readiness, LEAST_READINESS) or 0)
  end
  return score
end

---One of the steps that a forecast does not put a number on, in blows.
---@param plan ai.Plan
---@param step sortie.Step
---@param on sortie.Unit|sortie.Position
---@return number
local function step_worth(plan, step, on)
  local unit = plan.unit
  if step.kind == "spawn" then
    return plan.game:at_war(unit.team, step.team or unit.team) and -SUMMON or SUMMON
  elseif step.kind == "remove_status" and step.unit:status(step.name) then
    local status = sortie.definition("status", step.name) --[[@as table]]
    local is_enemy = unit:is_enemy(step.unit)
    local merit = status_merit(status) or is_enemy and OTHER_STATUS or -OTHER_STATUS
    return 2 * (is_enemy and merit or -merit)
  elseif step.kind == "teleport" and step.unit == unit then
    local enemy = unit:nearest_enemy()
    local steps = enemy and enemy:distance(unit) or 0
    return enemy and steps > plan.survey.range and LEAP_PER_STEP * (steps - enemy:distance(step.at)) or 0
  end
  -- What only a `cast:call` does is presumably meant for enemies.
  local target = judge.unit_on(plan, on)
  return step.kind == "call" and target and unit:is_enemy(target) and UNSEEN or 0
end

---What a use is worth, and whether it does an enemy any harm.
---@param plan ai.Plan
---@param ability string
---@param on sortie.Unit|sortie.Position
---@param spot integer
---@param reasons table<string, number>? Takes the parts of the score.
---@return number score, boolean attacks
function judge.use(plan, ability, on, spot, reasons)
  local unit, foes = plan.unit, foes_of(plan)
  local from = spot > 1 and plan.survey:place(spot) or nil
  local outcomes = unit:forecast(ability, on, from)
  local score, attacks, shows = 0, false, false
  for i = 1, #outcomes do
    local outcome = outcomes[i]
    if foes[outcome.unit] or unit:is_enemy(outcome.unit) then
      score = score + on_enemy(foes, ability, outcome, reasons)
      attacks = attacks or outcome.damage > 0
    else
      score = score + on_friend(plan, ability, outcome, reasons)
    end
    shows = shows or outcome.damage > 0 or outcome.reloads ~= nil or outcome.watch ~= nil
  end
  if not shows then
    for _, step in ipairs(unit:steps(ability, on, from)) do
      score = score + note(reasons, step.kind, step_worth(plan, step, on) * foes.blow)
    end
  end
  return score, attacks
end

return judge
