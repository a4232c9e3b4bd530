-- The stock blast: weaker towards its edge, shielded by walls and by cover, and hard on the map.
local combat = require "sortie.combat"

local blasts = {}

local PERCENT_AT_EDGE = 50
local COVER_PER_PERCENT = 2
local FORCE = 14

---The percent of a blast that is left at a floor, before cover.
---@param exposure sortie.Exposure
---@param middle sortie.Position
---@param radius integer
---@return integer
function blasts.strength(exposure, middle, radius)
  local steps = math.max(math.abs(exposure.at.x - middle.x), math.abs(exposure.at.y - middle.y))
  return (100 - (100 - PERCENT_AT_EDGE) * steps // math.max(1, radius)) * exposure.share // 100
end

---@class sortie.BlastHit
---@field unit sortie.Unit?
---@field part sortie.Part?
---@field percent integer

---Each unit and then each part that a blast reaches, once, with the most that reaches any of it.
---@param exposures sortie.Exposure[]
---@param middle sortie.Position
---@param radius integer
---@return sortie.BlastHit[]
function blasts.hits(exposures, middle, radius)
  local units, parts, known = {}, {}, {}
  local function note(list, key, hit)
    if known[key] then
      known[key].percent = math.max(known[key].percent, hit.percent)
    else
      known[key], list[#list + 1] = hit, hit
    end
  end
  for _, exposure in ipairs(exposures) do
    local percent = blasts.strength(exposure, middle, radius)
    if exposure.unit then
      local sheltered = percent * (100 - exposure.cover // COVER_PER_PERCENT) // 100
      note(units, "unit " .. exposure.unit.name, { unit = exposure.unit, percent = sheltered })
    end
    for _, part in ipairs(exposure.parts) do
      local key = table.concat({ part.at.x, part.at.y, part.at.z, part.side }, " ")
      note(parts, key, { part = part, percent = percent })
    end
  end
  return table.move(parts, 1, #parts, #units + 1, units)
end

---@param damage integer|integer[]
---@param hit sortie.BlastHit
---@return integer least, integer most
local function damage_of(damage, hit)
  local least, most = combat.span(damage)
  local defense = hit.unit and hit.unit.defense or 0
  return math.max(1, least * hit.percent // 100 - defense), math.max(1, most * hit.percent // 100 - defense)
end

---Adds the steps of a blast. `fields` has `blast` and `damage`, and may have `status`, `push` and `force`.
---@param cast sortie.Cast
---@param at sortie.Position
---@param fields table
function blasts.describe(cast, at, fields)
  cast:blast(at, fields.blast)
  for _, hit in ipairs(blasts.hits(cast:exposed(at, fields.blast), at, fields.blast)) do
    local unit, damage = hit.unit, fields.damage and { damage_of(fields.damage, hit) }
    if unit then
      combat.land(cast, fields, unit, damage, combat.side_towards(at, unit.at))
    elseif damage then
      cast:damage(hit.part.at, damage, hit.part.side)
    end
    if unit and damage and cast.explains then
      local _, most = combat.span(fields.damage)
      cast:cause(unit, "damage", "Blast", combat.span(fields.damage))
      combat.cause(cast, unit, "damage", "Distance and cover", most * hit.percent // 100 - most)
      combat.cause(cast, unit, "damage", "Defense", -unit.defense)
    end
  end
  if fields.damage or fields.force then
    cast:impulse(at, fields.blast, fields.force or FORCE)
  end
end

---For a blast whose floor has gone since it was set off.
---@param game sortie.Game
---@param at sortie.Position
---@return sortie.Position
local function floor_under(game, at)
  local floors = game.map:floors(at.x, at.y)
  return floors[#floors] or at
end

---Sets one off from a handler, as for a barrel that has been destroyed.
---@param game sortie.Game
---@param at sortie.Position
---@param fields { blast: integer, damage: integer|integer[], force: integer? }
---@param source sortie.Unit?
function blasts.explode(game, at, fields, source)
  at = game.map:ground(at) and at or floor_under(game, at)
  game:blast(at, fields.blast, source)
  for _, hit in ipairs(blasts.hits(game:exposed(at, fields.blast), at, fields.blast)) do
    local amount = math.random(damage_of(fields.damage, hit))
    if hit.unit then
      hit.unit:hurt(amount, source)
    elseif game.map:ground(hit.part.at) then
      game:damage(hit.part.at, amount, hit.part.side, source)
    end
  end
  if game.map:ground(at) then
    game:impulse(at, fields.blast, fields.force or FORCE)
  end
end

return blasts
