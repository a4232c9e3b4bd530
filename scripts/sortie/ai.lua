-- The stock AIs, and the parts that they are made of. They judge abilities only by their forecasts, so they
-- can play any mod's.
-- The busiest are local functions, as those are quicker to reach than the fields of a table that has frozen.
local ai = {}

local KILL_BONUS <const> = 6
local STATUS_VALUE <const> = 3
local PUSH_VALUE <const> = 0.5
local FRIENDLY_FIRE <const> = 1.5
local GUARD_RADIUS <const> = 2

local definition = sortie.definition

---What an outcome is worth to the unit that would cause it, roughly in points of health.
---@param unit sortie.Unit
---@param outcome sortie.Outcome
---@return number
local function worth_of(unit, outcome)
  local other = outcome.unit
  local hp, damage, healing = other.hp, outcome.damage, outcome.healing
  local harm = hp < damage and hp or damage
  if outcome.least >= hp then
    harm = harm + KILL_BONUS * outcome.chance / 100
  end
  -- Healing that would mostly spill over is not worth a turn, let alone a potion.
  local missing = healing > 0 and other.max_hp - hp
  local help = missing and missing * 2 >= healing and math.min(healing, missing) or 0
  -- Whether a status is good or bad does not show, so it is taken to suit whoever gets it.
  local status = outcome.status and not other:status(outcome.status) and STATUS_VALUE * outcome.chance / 100
    or 0
  if unit:is_enemy(other) then
    return harm - help + status + (outcome.pushed and PUSH_VALUE or 0)
  end
  return help - harm * FRIENDLY_FIRE + (harm == 0 and ai.is_boon(outcome.status) and status or 0)
end
ai.worth = worth_of

---Whether a status looks like something to give a friend: it raises stats, and stops nothing.
---@param name string?
---@return boolean
function ai.is_boon(name)
  local status = name and definition("status", name)
  if not status or status.stops_moves or status.stops_abilities then
    return false
  end
  local total = 0
  for _, modifier in ipairs(status.modifiers or {}) do
    total = total + (modifier.add or 0) + (modifier.percent or 0)
  end
  return total > 0
end

---@param unit sortie.Unit
---@param ability string
---@param target sortie.Unit
---@return number
local function score_of(unit, ability, target)
  local score = 0
  local outcomes = unit:forecast(ability, target)
  for i = 1, #outcomes do
    score = score + worth_of(unit, outcomes[i])
  end
  -- An effect made only of `cast:call` shows nothing, and is presumably meant for enemies.
  if #outcomes == 0 and unit:is_enemy(target) then
    return PUSH_VALUE
  end
  return score
end
ai.score = score_of

---The best use of an ability from where the unit stands, if any does more good than harm.
---@param unit sortie.Unit
---@param only sortie.Unit? Aim at nobody else.
---@return sortie.Order?
local function best_use(unit, only)
  local uses = unit:uses()
  if not uses then
    return nil
  end
  local best, best_score = nil, 0
  for i = 1, #uses do
    local use = uses[i]
    local target = use.on --[[@as sortie.Unit]]
    local score = (only or target) == target and score_of(unit, use.use, target) or 0
    if score > best_score then
      best, best_score = use, score
    end
  end
  return best
end
ai.best_use = best_use

---The ability to close in with: the most harmful of those that can be aimed at an enemy.
---@param unit sortie.Unit
---@param enemy sortie.Unit? Whom to judge them on; by default the nearest.
---@return string?
local function weapon_for(unit, enemy)
  local best, best_score = nil, 0
  local arsenal, count = unit:arsenal()
  -- With nothing to choose between, the forecast is saved.
  local is_alone = count == 1
  enemy = enemy or not is_alone and unit:nearest_enemy() or nil
  for i = 1, #arsenal do
    local fields = arsenal[i]
    local ability, target = fields.name, fields.target
    local is_potion = not target and not fields.range and definition("item", ability)
    if target ~= "ally" and target ~= "self" and target ~= "empty" and not is_potion then
      local score = is_alone and 1 or enemy and score_of(unit, ability, enemy) or 0
      if score > best_score then
        best, best_score = ability, score
      end
    end
  end
  return best
end
ai.weapon = weapon_for

---A move towards the nearest of some enemies, to within the unit's weapon's range.
---@param unit sortie.Unit
---@param enemies sortie.Unit[]? By default all of them.
---@return sortie.Order?
local function close_in(unit, enemies)
  local to = unit.can_move and unit:approach(enemies, weapon_for(unit, enemies and enemies[1]))
  return to and { move = to } or nil
end
ai.close_in = close_in

---The first place within a move from which the unit could strike one of the enemies.
---@param unit sortie.Unit
---@param enemies sortie.Unit[]
---@return sortie.Position?
local function striking_place(unit, enemies)
  local weapon = enemies[1] and weapon_for(unit, enemies[1])
  local to = weapon and unit:approach(enemies, weapon)
  for _, target in
    ipairs(to and unit:targets(weapon --[[@as string]], to) or {})
  do
    if unit:is_enemy(target) then
      return to
    end
  end
end

---Opens a door, or moves towards where it can. It tries each door once in a turn, as a trigger may shut it again.
---@param game sortie.Game
---@param unit sortie.Unit
---@param door sortie.DoorAhead? From `unit:next_door`.
---@return sortie.Order?
function ai.pass_door(game, unit, door)
  if not door then
    return nil
  elseif door.from then
    local to = unit.can_move and unit:approach { door.from }
    return to and { move = to } or nil
  end
  local tried = "opened " .. door.name
  return unit.vars[tried] ~= game.turn and { open = door.name, remember = { [tried] = game.turn } } or nil
end

---As `ai.close_in`, but by way of closed doors, unless a move alone brings an enemy into range.
---@param game sortie.Game
---@param unit sortie.Unit
---@param enemies sortie.Unit[]? By default all of them.
---@return sortie.Order?
local function pursue(game, unit, enemies)
  local door = unit:next_door(enemies)
  if not door then
    return close_in(unit, enemies)
  end
  local to = door.from and unit.can_move and striking_place(unit, enemies or unit:enemies())
  return to and { move = to } or ai.pass_door(game, unit, door) or close_in(unit, enemies)
end
ai.pursue = pursue

---Under fog, a move to look for enemies when none is in sight.
---@param unit sortie.Unit
---@return sortie.Order?
local function search(unit)
  local to = unit.can_move and not unit:nearest_enemy() and unit:search()
  return to and { move = to } or nil
end
ai.search = search

---Strikes if it can, and otherwise goes for the nearest enemy.
---@param game sortie.Game
---@param unit sortie.Unit
---@return sortie.Order?
function ai.seek(game, unit)
  return best_use(unit) or pursue(game, unit) or search(unit)
end

---Strolls about, and strikes at whoever it finds in range.
---@param game sortie.Game
---@param unit sortie.Unit
---@return sortie.Order?
function ai.wander(game, unit)
  local order = best_use(unit)
  if order or not unit.can_move then
    return order
  end
  local reach = unit:reach()
  return #reach > 1 and { move = reach[math.random(2, #reach)] } or nil
end

---Towards an enemy near the post, through a door that is within a move if need be, or else back to the post.
---@param game sortie.Game
---@param unit sortie.Unit
---@param post sortie.Position
---@return sortie.Order?
local function keep_post(game, unit, post)
  local near = {}
  for _, enemy in ipairs(unit:enemies()) do
    if enemy:distance(post) <= unit.move + GUARD_RADIUS then
      near[#near + 1] = enemy
    end
  end
  local to = unit.can_move and striking_place(unit, near)
  if to then
    return { move = to }
  end
  local door = unit:next_door(near)
  local way = door and door.from and unit:path(door.from)
  local order = door and (not door.from or way and way.cost <= unit.move) and ai.pass_door(game, unit, door)
  if order or not unit.can_move or not game.map:ground(post) then
    return order or nil
  end
  to = unit:approach { post }
  return ai.pass_door(game, unit, unit:next_door { post }) or to and { move = to } or nil
end

---Holds the post where it first stood. It leaves only to strike an enemy that has come near, and then goes back.
---@param game sortie.Game
---@param unit sortie.Unit
---@return sortie.Order?
function ai.guard(game, unit)
  local post = unit.vars.post or unit.at
  local order = best_use(unit) or unit.can_act and keep_post(game, unit, post) or {}
  if not unit.vars.post then
    order.remember = order.remember or {}
    order.remember.post = post
  end
  return order
end

---Does nothing until it is hurt, and then shoots back at, or goes after, whoever did it.
---@param game sortie.Game
---@param unit sortie.Unit
---@return sortie.Order?
function ai.retaliate(game, unit)
  local attacker = unit.attacker
  if attacker and attacker.alive and unit:is_enemy(attacker) then
    return best_use(unit, attacker) or pursue(game, unit, { attacker })
  end
end

return ai
