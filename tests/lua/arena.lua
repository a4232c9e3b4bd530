-- Starts small levels for the suites.
local arena = {}

local count = 0

function arena.at(x, y, z)
  return { x = x, y = y, z = z }
end

-- A squire of a team at a cell, with any further fields of a placement.
function arena.unit(name, team, x, y, fields)
  local placement = { name = name, type = "squire", team = team, at = { x = x, y = y } }
  for key, value in pairs(fields or {}) do
    placement[key] = value
  end
  return placement
end

-- Defines a level and returns its name. By default it is an open field with a hero and a distant rival.
function arena.level(fields)
  count = count + 1
  local level = {
    map = { rows = { "........", "........", "........", "........", "........" } },
    units = { arena.unit("hero", "player", 0, 0), arena.unit("rival", "enemy", 7, 4) },
  }
  for key, value in pairs(fields or {}) do
    level[key] = value
  end
  sortie.level("arena " .. count, level)
  return "arena " .. count
end

function arena.start(fields, seed)
  return sortie.start(arena.level(fields), { seed = seed or 1 })
end

-- Two units side by side, the hero to the west.
function arena.melee(hero, rival, fields)
  fields = fields or {}
  fields.units = { arena.unit("hero", "player", 2, 2, hero), arena.unit("rival", "enemy", 3, 2, rival) }
  return arena.start(fields)
end

function arena.place(unit)
  return unit.x .. "," .. unit.y
end

-- The kinds of the latest command's events, or only those among `wanted`.
function arena.kinds(game, wanted)
  local kinds = {}
  for _, event in ipairs(game:events()) do
    if not wanted or (" " .. wanted .. " "):find(" " .. event.kind .. " ", 1, true) then
      kinds[#kinds + 1] = event.kind
    end
  end
  return table.concat(kinds, " ")
end

-- Has everyone wait until it is that unit's turn again.
function arena.next_turn_of(game, name)
  repeat
    game:wait(game.active)
  until game.active.name == name
end

-- Asserts that a call raises with these words, and leaves the game as it was.
function arena.refuses(game, words, call)
  local before = game:hash()
  assert.error_matches(call, words, 1, true)
  assert.are.equal(before, game:hash())
end

return arena
