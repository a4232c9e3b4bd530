-- The stock formulas: what an ability does when it has no `effect` of its own.
local combat = {}

local HIT_PER_STEP = 4
local MOST_STEPS = 4
local STEPS_PER_DAMAGE = 2
local HIT_BY_ANGLE = { front = 0, side = 8, behind = 20 }
local LEAST_CHANCE = 5

local AHEAD_X = { north = 0, east = 1, south = 0, west = -1 }
local AHEAD_Y = { north = -1, east = 0, south = 1, west = 0 }

---@param value integer
---@param least integer
---@param most integer
---@return integer
local function clamp(value, least, most)
  return value < least and least or value > most and most or value
end

---How many steps the attacker stands above its target, within what counts.
---@param from sortie.Position
---@param target sortie.Unit
---@return integer
function combat.height_advantage(from, target)
  return clamp(from.z - target.z, -MOST_STEPS, MOST_STEPS)
end

---Which way of the target an attack comes from.
---@param from sortie.Position
---@param target sortie.Unit
---@return "front"|"side"|"behind"
function combat.angle(from, target)
  local facing = target.facing
  local ahead_x, ahead_y = AHEAD_X[facing], AHEAD_Y[facing]
  local middle = (target.size - 1) / 2
  local dx, dy = from.x - target.x - middle, from.y - target.y - middle
  local along = dx * ahead_x + dy * ahead_y
  local across = math.abs(dx * ahead_y + dy * ahead_x)
  return along >= across and "front" or -along > across and "behind" or "side"
end

---@param user sortie.Unit
---@param from sortie.Position
---@param target sortie.Unit
---@param accuracy integer
---@return integer percent
function combat.hit_chance(user, from, target, accuracy)
  local position = HIT_PER_STEP * combat.height_advantage(from, target)
    + HIT_BY_ANGLE[combat.angle(from, target)]
  return clamp(accuracy + user.aim - target.dodge + position, LEAST_CHANCE, 100)
end

---A blow that lands always does at least 1.
---@param user sortie.Unit
---@param from sortie.Position
---@param target sortie.Unit
---@param damage integer|integer[]
---@return integer[] range
function combat.damage(user, from, target, damage)
  local height = combat.height_advantage(from, target)
  local bonus = user.attack - target.defense + (height > 0 and height // STEPS_PER_DAMAGE or 0)
  local least, most = damage, damage
  if type(damage) == "table" then
    least, most = damage[1], damage[2]
  end
  return { least + bonus > 1 and least + bonus or 1, most + bonus > 1 and most + bonus or 1 }
end

---Reads the ability's `accuracy`, `damage`, `healing`, `status` and `push`.
---@param game sortie.Game
---@param cast sortie.Cast
function combat.effect(game, cast)
  local ability, user, from, targets = cast.ability, cast.user, cast.from, cast.targets
  for i = 1, #targets do
    local target = targets[i]
    local function land()
      if ability.damage then
        cast:hurt(target, combat.damage(user, from, target, ability.damage))
      end
      if ability.healing then
        cast:heal(target, ability.healing)
      end
      if ability.status then
        cast:status(target, ability.status)
      end
      if ability.push then
        cast:push(target, ability.push)
      end
    end
    if ability.accuracy then
      cast:chance(combat.hit_chance(user, from, target, ability.accuracy), land)
    else
      land()
    end
  end
end

return combat
