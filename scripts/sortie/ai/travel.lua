-- The parts that give a unit somewhere to go. The first that finds a way has it, and later ones stand aside.
local ai = require "sortie.ai"
local foes_of = require "sortie.ai.foes"
local plans = require "sortie.ai.plan"

local add, choose, remember = plans.add, plans.choose, plans.remember

local ARRIVAL <const> = 100
-- What a wait is worth near the enemy, in steps gained: as a rule, and where it would break step with them.
local INITIATIVE <const> = 0.5
local BREAKING_STEP <const> = 5

local travel = {}

---Scores the way to the nearest of some goals, and opens the doors on it.
---@param plan ai.Plan
---@param name string
---@param goals (sortie.Unit|sortie.Position)[]? By default the nearest enemies.
---@param weight number Blows for each step.
---@return boolean found
local function head_for(plan, name, goals, weight)
  local door = plan.unit:next_door(goals)
  if door and not door.from then
    plan.order, plan.because = ai.pass_door(plan.game, plan.unit, door), "open a door on the way: " .. name
  end
  if plan.order or not plan.can_move then
    return door ~= nil
  end
  plan.gains = plan.survey:progress(door and door.from and { door.from } or goals)
  add(plan, name, plan.gains, weight * foes_of(plan).blow)
  plan.is_bound = plan.gains ~= nil
  return plan.is_bound
end
travel.head_for = head_for

---Whether it is about to attack, or has acted and is still within range.
---@param plan ai.Plan
---@return boolean
local function is_engaged(plan)
  if plan.can_act then
    local use = plan.uses[1] and choose(plan)
    return use and use.attacks or false
  end
  local nearest = plan.can_move and foes_of(plan)[1]
  return nearest and plan.unit:distance(nearest.unit) <= plan.survey.range and not plan.held_since or false
end

---One who waits has its next turn sooner, and with it the first blow. That counts most against a foe of its own
---speed: if their turns fall together, a move and a blow are answered twice before its next. One wait parts them.
---@param plan ai.Plan
---@param weight number Blows for each step.
local function keep_initiative(plan, weight)
  local foes = plan.can_move and plan.timed and foes_of(plan)
  if foes and foes[1] then
    local unit, foe = plan.unit, foes[1]
    local is_in_step = foe.targets == 0 and not plan.held_since and foe.unit.speed == unit.speed
    local steps = is_in_step and BREAKING_STEP or INITIATIVE
    add(plan, "initiative", "moved", -steps * weight * foes.blow * plan.caution)
  end
end

---Closes in on the enemy while it has no attack to make, and under fog searches. Put it after `abilities`.
---@param weight number? For each step.
---@return ai.Part
function travel.advance(weight)
  weight = weight or 0.22
  return function(plan)
    if plan.is_bound or is_engaged(plan) then
      return
    end
    if head_for(plan, "advance", nil, weight) then
      keep_initiative(plan, weight)
      return
    end
    -- The nearest enemies are cut off, or there are none in sight.
    local order = plan.can_move and (ai.close_in(plan.unit) or ai.search(plan.unit))
    if order then
      head_for(plan, "search", { order.move }, weight)
    end
  end
end

---Goes for enemies, but only those that are near enough to meet this turn.
---@param weight number? For each step.
---@return ai.Part
function travel.chase(weight)
  local advance = travel.advance(weight)
  return function(plan)
    if foes_of(plan)[1] then
      advance(plan)
      plan.is_bound = true
    end
  end
end

---Goes to the friend that is most hurt.
---@param weight number? For each step.
---@return ai.Part
function travel.escort(weight)
  return function(plan)
    local ward, least = nil, 2
    for _, ally in ipairs(plan.is_bound and {} or plan.unit:allies()) do
      if ally.hp / ally.max_hp < least then
        ward, least = ally, ally.hp / ally.max_hp
      end
    end
    if ward then
      head_for(plan, "escort", { ward }, weight or 0.1)
    end
  end
end

---Walks round the positions in the unit's `vars.route`; without one, to the end of its first move and back.
---@param weight number? For each step.
---@return ai.Part
function travel.patrol(weight)
  return function(plan)
    local unit, survey = plan.unit, plan.survey
    if plan.is_bound or not (unit.vars.route or plan.can_move) then
      return
    end
    local route = unit.vars.route
    if not (route and route[1]) then
      route = { survey:place(survey.count), unit.at }
      remember(plan, "route", route)
    end
    local leg = route[unit.vars.leg or 1] and unit.vars.leg or 1
    local holder = plan.game.map:ground(route[leg]) and plan.game:unit_at(route[leg])
    if holder and holder:distance(unit) <= 1 then
      leg = leg % #route + 1
    end
    -- A stop that it cannot get to is passed over.
    local found = head_for(plan, "patrol", { route[leg] }, weight or 0.3) or not plan.can_move
    remember(plan, "leg", found and leg or leg % #route + 1)
  end
end

---Goes for the level's goals that are for this unit to reach.
---@param weight number? For each step.
---@return ai.Part
function travel.goal(weight)
  return function(plan)
    local places = not plan.is_bound and plan.unit:goals()
    if places and head_for(plan, "goal", places, weight or 0.3) then
      local arrivals = {}
      for _, place in ipairs(places) do
        local spot = plan.survey:find(place) or 1
        arrivals[spot] = spot > 1 and 1 or nil
      end
      add(plan, "arrival", arrivals, ARRIVAL * foes_of(plan).blow)
    end
  end
end

---Takes an open exit. After `advance`, it leaves only when there is nobody that it can get at.
---@param weight number? For each step.
---@return ai.Part
function travel.leave(weight)
  return function(plan)
    local exits = not plan.is_bound and plan.unit:exits()
    if not exits or is_engaged(plan) then
      return
    end
    -- Once in a turn, as a trigger may keep it here.
    if exits.interact and plan.vars.knocked ~= plan.game.turn then
      plan.order, plan.because = { interact = exits.interact }, "take the exit"
      remember(plan, "knocked", plan.game.turn)
    else
      head_for(plan, "exit", exits, weight or 0.3)
    end
  end
end

return travel
