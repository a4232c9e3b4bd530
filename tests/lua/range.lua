-- A firing range for the suites of combat.
local arena = require "arena"

local range = {}

local count = 0

range.ROWS = { "..........", "..........", "..........", "..........", ".........." }

-- Defines something under a new name, and returns the name.
function range.define(kind, fields)
  count = count + 1
  sortie[kind](kind .. " " .. count, fields)
  return kind .. " " .. count
end

-- A placement of a new type with these fields, with health enough for anything unless they say otherwise.
function range.unit(name, team, x, y, fields, placement)
  fields, placement = fields or {}, placement or {}
  fields.hp = fields.hp or 500
  placement.type = range.define("unit", fields)
  placement.facing = placement.facing or (team == "player" and "east" or "west")
  return arena.unit(name, team, x, y, placement)
end

function range.enemy(name, x, y, fields, placement)
  return range.unit(name, "enemy", x, y, fields, placement)
end

-- A level whose hero at (1, 2) has one ability with these fields. Returns its name and the ability's.
function range.level(fields, others, level, hero)
  local ability = range.define("ability", fields)
  hero, level = hero or {}, level or {}
  hero.abilities = { ability, table.unpack(hero.abilities or {}) }
  level.map = level.map or {}
  level.map.rows = level.map.rows or range.ROWS
  level.units = { range.unit("hero", "player", 1, 2, hero), table.unpack(others) }
  return arena.level(level), ability
end

function range.start(...)
  local level, ability = range.level(...)
  return sortie.start(level, { seed = 1 }), ability
end

-- The latest command's events of a kind.
function range.events(game, kind)
  local found = {}
  for _, event in ipairs(game:events()) do
    found[#found + 1] = event.kind == kind and event or nil
  end
  return found
end

-- Asserts that a save comes to the same state.
function range.survives_saving(game)
  assert.are.equal(game:hash(), sortie.restore(game:save()):hash())
end

return range
