-- What scale_rows.c times. A row is named scale/SETTING/JOB.
local jobs = {}
rawset(_G, "jobs", jobs)

sortie.ability "bow" { target = "enemy", range = { 2, 6 }, damage = { 2, 5 }, accuracy = 80 }
sortie.unit "archer" { hp = 1000000, abilities = { "bow" }, ai = "tactician" }

local SPOT = { x = 4, y = 2 }

-- Pillars, and two teams strewn among them. The first two units are within a shot of each other.
local function start(side, count, fields)
  local rows, units, taken = {}, {}, {}
  for y = 0, side - 1 do
    local row = {}
    for x = 0, side - 1 do
      row[x + 1] = x % 2 == 1 and y % 2 == 1 and math.random(4) == 1 and "#" or "."
    end
    rows[y + 1] = table.concat(row)
  end
  while #units < count do
    local x, y = 2 * math.random(4, side // 2 - 1), 2 * math.random(4, side // 2 - 1)
    if #units < 2 then
      x, y = 4 + 2 * #units, 4
    end
    if not taken[x * side + y] then
      taken[x * side + y] = true
      local team = (#units % 2 == 0 and "player" or "enemy")
      team = fields.explore and #units > 0 and "neutral" or team
      units[#units + 1] = { type = "archer", team = team, at = { x = x, y = y }, wander = 4 }
    end
  end
  fields.map, fields.units = { rows = rows }, units
  local name = ("field %d %s"):format(side, fields.label)
  sortie.level(name, fields)
  return sortie.start(name)
end

local function crowd(fog)
  return function(large)
    return start(large and 1024 or 320, large and 2000 or 200, { fog = fog, label = "crowd" })
  end
end

local function fight_on(game, turns)
  for _ = 1, turns do
    local unit = game.active
    local target = unit:targets("bow")[1]
    if target then
      game:use(unit, "bow", target)
    else
      game:move(unit, unit:reach()[2])
    end
    game:wait(unit)
  end
  return game
end

local SETTINGS = { ["2000-units"] = crowd(false), ["2000-units-fog"] = crowd(true) }

SETTINGS["100000-commands"] = function(large)
  return fight_on(start(24, 16, { label = tostring(large) }), large and 50000 or 5000)
end

-- An hour of walking, with a new direction each half second.
SETTINGS["108000-ticks"] = function(large)
  local game = start(64, 40, { explore = true, label = tostring(large) })
  for i = 1, large and 7200 or 720 do
    game:advance(({ "east", "south", "west", "north" })[i % 4 + 1], 15)
  end
  return game
end

-- Each is given the game, and returns one operation, which says whether it came out right.
local JOBS = {}

local function undone(change)
  return function(game)
    return function()
      local turn = game.turn
      change(game)
      local happened = game:events()[1] ~= nil
      game:undo()
      return happened and game.turn == turn
    end
  end
end

JOBS.move = undone(function(game)
  game:move(game.active, SPOT)
end)

JOBS.smoke = undone(function(game)
  game:add_smoke { at = SPOT, radius = 1 }
end)

function JOBS.turn(game)
  return function()
    local turn = game.turn
    game:step()
    return game.turn == turn + 1
  end
end

-- The operation makes a game, which must be like this one.
local function like(game, make)
  local hash = game:hash()
  return function()
    return make():hash() == hash
  end
end

function JOBS.start(game)
  return like(game, function()
    return sortie.start(game.level)
  end)
end

function JOBS.play(game)
  return like(game, function()
    return fight_on(sortie.start(game.level), game.turn - 1)
  end)
end

function JOBS.autosave(game)
  local size = #game:save()
  return function()
    return #fight_on(game, 1):save() > size // 2
  end
end

JOBS["save-and-load"] = function(game)
  return like(game, function()
    return sortie.restore(game:save())
  end)
end

function JOBS.load(game)
  local save = game:save()
  return like(game, function()
    return sortie.restore(save)
  end)
end

JOBS["load-and-restart"] = function(game)
  local save = game:save()
  return like(sortie.start(game.level), function()
    local loaded = sortie.restore(save)
    loaded:restart()
    return loaded
  end)
end

function JOBS.replay(game)
  local recording = game:record()
  return like(game, function()
    return sortie.replay(recording)
  end)
end

function jobs.prepare(row, large, count)
  local setting, job = row:match "^scale/(.*)/(.*)$"
  local operation = JOBS[job](SETTINGS[setting](large))
  return function()
    local right = true
    for _ = 1, count do
      right = operation() and right
    end
    return right
  end
end
