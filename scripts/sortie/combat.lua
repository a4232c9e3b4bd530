-- The stock formulas: what an ability does when it has no `effect` of its own.
local combat = {}

local HIT_PER_STEP <const> = 4
local MOST_STEPS <const> = 4
local STEPS_PER_DAMAGE <const> = 2
local HIT_BY_ANGLE = { front = 0, side = 8, behind = 20 }
local LEAST_CHANCE <const> = 5

local type = type

---@param rise integer
---@return integer
local function height_that_counts(rise)
  return rise < -MOST_STEPS and -MOST_STEPS or rise > MOST_STEPS and MOST_STEPS or rise
end

---How many steps the attacker stands above its target, within what counts.
---@param from sortie.Position
---@param target sortie.Unit
---@return integer
function combat.height_advantage(from, target)
  return height_that_counts(from.z - target.z)
end

---@param east number How far the attacker is from the target's middle.
---@param south number
---@param facing sortie.Side The target's.
---@return "front"|"side"|"behind"
local function angle_at(east, south, facing)
  local along, across = east, south
  if facing == "north" or facing == "south" then
    along, across = south, east
  end
  along = (facing == "north" or facing == "west") and -along or along
  across = across < 0 and -across or across
  return along >= across and "front" or -along > across and "behind" or "side"
end

---Which way of the target an attack comes from.
---@param from sortie.Position
---@param target sortie.Unit
---@return "front"|"side"|"behind"
function combat.angle(from, target)
  local middle = (target.size - 1) / 2
  return angle_at(from.x - target.x - middle, from.y - target.y - middle, target.facing)
end

---The side of one position that faces another most nearly. Nil if they share a cell.
---@param from sortie.Position
---@param to sortie.Position
---@return string?
function combat.side_towards(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  if math.abs(dy) > math.abs(dx) then
    return dy > 0 and "south" or "north"
  end
  return dx > 0 and "east" or dx < 0 and "west" or nil
end

---@param user sortie.Unit
---@param target sortie.Unit
---@param accuracy integer
---@param height integer
---@param angle string
---@return integer percent
local function chance_with(user, target, accuracy, height, angle)
  local chance = accuracy + user.aim - target.dodge + HIT_PER_STEP * height + HIT_BY_ANGLE[angle]
  return chance < LEAST_CHANCE and LEAST_CHANCE or chance > 100 and 100 or chance
end

---@param user sortie.Unit
---@param from sortie.Position
---@param target sortie.Unit
---@param accuracy integer
---@return integer percent
function combat.hit_chance(user, from, target, accuracy)
  return chance_with(
    user,
    target,
    accuracy,
    combat.height_advantage(from, target),
    combat.angle(from, target)
  )
end

---@param user sortie.Unit
---@param target sortie.Unit
---@param damage integer|integer[]
---@param height integer
---@return integer[] range
local function damage_with(user, target, damage, height)
  local bonus = user.attack - target.defense + (height > 0 and height // STEPS_PER_DAMAGE or 0)
  local least, most = damage, damage
  if type(damage) == "table" then
    least, most = damage[1], damage[2]
  end
  return { least + bonus > 1 and least + bonus or 1, most + bonus > 1 and most + bonus or 1 }
end

---A blow that lands always does at least 1.
---@param user sortie.Unit
---@param from sortie.Position
---@param target sortie.Unit
---@param damage integer|integer[]
---@return integer[] range
function combat.damage(user, from, target, damage)
  return damage_with(user, target, damage, combat.height_advantage(from, target))
end

---States one part of a chance or of the damage, unless it is nothing.
---@param cast sortie.Cast
---@param target sortie.Unit
---@param of "chance"|"damage"
---@param label string
---@param amount integer
function combat.cause(cast, target, of, label, amount)
  if amount ~= 0 then
    cast:cause(target, of, label, amount)
  end
end

---States the parts of `combat.hit_chance`.
---@param cast sortie.Cast
---@param target sortie.Unit
---@param accuracy integer
function combat.explain_chance(cast, target, accuracy)
  local angle = combat.angle(cast.from, target)
  cast:cause(target, "chance", "Accuracy", accuracy)
  combat.cause(cast, target, "chance", "Aim", cast.user.aim)
  combat.cause(cast, target, "chance", "Dodge", -target.dodge)
  combat.cause(cast, target, "chance", "Height", HIT_PER_STEP * combat.height_advantage(cast.from, target))
  combat.cause(cast, target, "chance", angle == "side" and "Flank" or "From behind", HIT_BY_ANGLE[angle])
end

---States the parts of `combat.damage`.
---@param cast sortie.Cast
---@param target sortie.Unit
---@param damage integer|integer[]
function combat.explain_damage(cast, target, damage)
  cast:cause(target, "damage", "Weapon", combat.span(damage))
  combat.cause(cast, target, "damage", "Attack", cast.user.attack)
  combat.cause(cast, target, "damage", "Defense", -target.defense)
  local height = math.max(0, combat.height_advantage(cast.from, target))
  combat.cause(cast, target, "damage", "Height", height // STEPS_PER_DAMAGE)
end

---@param amount integer|integer[]
---@return integer least, integer most
function combat.span(amount)
  if type(amount) == "table" then
    return amount[1], amount[2]
  end
  return amount, amount
end

---Adds the steps of a hit: the ability's `damage`, `healing`, `status`, `push` and `stops`.
---@param cast sortie.Cast
---@param ability table
---@param target sortie.Unit
---@param damage integer[]? What the formulas have made of its `damage`.
---@param side string? Which way to push, if not away from the user.
local function land(cast, ability, target, damage, side)
  if damage then
    cast:hurt(target, damage)
  end
  if ability.healing then
    cast:heal(target, ability.healing)
  end
  if ability.status then
    cast:status(target, ability.status)
  end
  if ability.push then
    cast:push(target, ability.push, side)
  end
  if ability.stops then
    cast:stop(target)
  end
end
combat.land = land

---An ability's `push` slides the bodies in its area too: away from its middle, or else from the user.
---@param game sortie.Game
---@param cast sortie.Cast
function combat.shove_bodies(game, cast)
  local area = cast.ability.area
  local is_burst = area and area.shape ~= "line" and area.shape ~= "cone"
  for _, cell in ipairs(cast.cells) do
    local body = game:bodies(cell)[1]
    local side = body
      and (is_burst and combat.side_towards(cast.at, cell) or combat.side_towards(cast.from, cell))
    if body and side then
      cast:shove(body, side, cast.ability.push)
    end
  end
end

---Each target has one roll against the ability's `accuracy`, and then `combat.land`.
---@param game sortie.Game
---@param cast sortie.Cast
function combat.effect(game, cast)
  local ability, user, targets, explains = cast.ability, cast.user, cast.targets, cast.explains
  local accuracy, base = ability.accuracy, ability.damage
  for i = 1, #targets do
    local target = targets[i]
    local east, south, rise, facing = cast:offset(target)
    local height = height_that_counts(rise)
    local damage = base and damage_with(user, target, base, height)
    if accuracy then
      local chance = chance_with(user, target, accuracy, height, angle_at(east, south, facing))
      cast:chance(chance, function()
        land(cast, ability, target, damage)
      end)
    else
      land(cast, ability, target, damage)
    end
    if explains and accuracy then
      combat.explain_chance(cast, target, accuracy)
    end
    if explains and base then
      combat.explain_damage(cast, target, base)
    end
  end
  if ability.push then
    combat.shove_bodies(game, cast)
  end
end

return combat
