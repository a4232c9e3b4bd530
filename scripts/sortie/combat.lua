-- The stock formulas: what an ability does when it has no `effect` of its own.
local combat = {}

local HIT_PER_STEP = 4
local MOST_STEPS = 4
local STEPS_PER_DAMAGE = 2
local HIT_FROM_SIDE = 8
local HIT_FROM_BEHIND = 20
local LEAST_CHANCE = 5

local AHEAD = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---How many steps the attacker stands above its target, within what counts.
---@param from sortie.Position
---@param target sortie.Unit
---@return integer
function combat.height_advantage(from, target)
  return math.max(-MOST_STEPS, math.min(MOST_STEPS, from.z - target.z))
end

---Which way of the target an attack comes from.
---@param from sortie.Position
---@param target sortie.Unit
---@return "front"|"side"|"behind"
function combat.angle(from, target)
  local ahead = AHEAD[target.facing]
  local middle = (target.size - 1) / 2
  local dx, dy = from.x - target.x - middle, from.y - target.y - middle
  local along = dx * ahead[1] + dy * ahead[2]
  local across = math.abs(dx * ahead[2] + dy * ahead[1])
  if along >= across then
    return "front"
  end
  return -along > across and "behind" or "side"
end

---@param cast sortie.Cast
---@param target sortie.Unit
---@param accuracy integer
---@return integer percent
function combat.hit_chance(cast, target, accuracy)
  local from = cast.from
  local angle = combat.angle(from, target)
  local chance = accuracy
    + cast.user.aim
    - target.dodge
    + HIT_PER_STEP * combat.height_advantage(from, target)
  if angle ~= "front" then
    chance = chance + (angle == "side" and HIT_FROM_SIDE or HIT_FROM_BEHIND)
  end
  return math.max(LEAST_CHANCE, math.min(100, chance))
end

---A blow that lands always does at least 1.
---@param cast sortie.Cast
---@param target sortie.Unit
---@param damage integer|integer[]
---@return integer[] range
function combat.damage(cast, target, damage)
  local height = math.max(0, combat.height_advantage(cast.from, target)) // STEPS_PER_DAMAGE
  local bonus = cast.user.attack - target.defense + height
  local range = type(damage) == "table" and damage or { damage, damage }
  return { math.max(1, range[1] + bonus), math.max(1, range[2] + bonus) }
end

---@param cast sortie.Cast
---@param target sortie.Unit
local function land(cast, target)
  local ability = cast.ability
  if ability.damage then
    cast:hurt(target, combat.damage(cast, target, ability.damage))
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

---Reads the ability's `accuracy`, `damage`, `healing`, `status` and `push`.
---@param game sortie.Game
---@param cast sortie.Cast
function combat.effect(game, cast)
  local accuracy = cast.ability.accuracy
  for _, target in ipairs(cast.targets) do
    if accuracy then
      cast:chance(combat.hit_chance(cast, target, accuracy), function()
        land(cast, target)
      end)
    else
      land(cast, target)
    end
  end
end

return combat
