-- What lua_rows.c times. It finds these functions in the global `jobs`.
local jobs = {}
rawset(_G, "jobs", jobs)

local LEGEND = { g = { terrain = "grass" }, m = { terrain = "mud" }, s = { terrain = "scree" } }
local WALKER = sortie.mobility { diagonals = true, costs = { grass = 1, mud = 2, scree = 3 } }

-- A new map each time, so that whatever its searches prepare is counted.
function jobs.new_map(rows, heights, walls)
  return sortie.map { rows = rows, heights = heights, walls = walls, legend = LEGEND }
end

function jobs.paths(map, queries)
  local costs = {}
  for i, query in ipairs(queries) do
    local path = map:path {
      from = { x = query[1], y = query[2] },
      to = { x = query[3], y = query[4] },
      mobility = WALKER,
    }
    costs[i] = path and path.cost or -1
  end
  return costs
end

sortie.ability "jab" { damage = { 2, 5 }, accuracy = 80 }
sortie.unit "squire" { hp = 20, abilities = { "jab" } }

function jobs.new_game(side)
  local rows, units = {}, {}
  for y = 1, side do
    rows[y] = ("."):rep(side)
  end
  for i = 0, 15 do
    local x, y = side // 2 - 4 + i // 2, side // 2 + i % 2
    units[i + 1] =
      { name = "u" .. i, type = "squire", team = i % 2 == 0 and "player" or "enemy", at = { x = x, y = y } }
  end
  local name = "field " .. side
  if not sortie.definition("level", name) then
    sortie.level(name, { map = { rows = rows }, units = units })
  end
  return sortie.start(name)
end

-- Each returns whether the command changed the game and the undo put it back.
local function there_and_back(game, count, command)
  local before = game:hash()
  command(1)
  local changed = game:hash() ~= before
  game:undo()
  for i = 2, count do
    command(i)
    game:undo()
  end
  return changed and game:hash() == before
end

function jobs.move(game, count)
  local x, y = game.active.x, game.active.y
  return there_and_back(game, count, function(i)
    game:move("u0", { x = x + i % 3 - 1, y = y - 1 - i % 2 * 2 })
  end)
end

function jobs.use(game, count)
  return there_and_back(game, count, function()
    game:use("u0", "jab", "u1")
  end)
end

function jobs.wall(game, count)
  return there_and_back(game, count, function(i)
    game:set_wall({ x = i % 9, y = 1 }, "east", "tall")
  end)
end

-- A party of four among 4,092 wanderers, who stand `spacing` cells apart on a map of 1,024 a side.
function jobs.new_crowd(spacing)
  local rows, units, first = {}, {}, 512 - 32 * spacing
  for y = 1, 1024 do
    rows[y] = ("."):rep(1024)
  end
  for i = 0, 4095 do
    local at = i < 4 and { x = 513 - i, y = 513 }
      or { x = first + i % 64 * spacing, y = first + i // 64 * spacing }
    units[i + 1] = { type = "squire", team = i < 4 and "player" or "neutral", at = at, wander = 4 }
  end
  sortie.level("crowd", { explore = true, map = { rows = rows }, units = units })
  return sortie.start "crowd"
end

function jobs.ticks(game, count)
  local before = game.tick
  for i = 1, count do
    game:advance(i // 50 % 2 == 0 and "east" or "west")
  end
  return game.tick == before + count
end
