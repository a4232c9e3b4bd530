-- Seeded walks over random maps, checked against the map as the test itself made it.
local arena = require "arena"

local SIDE, JUMP, DROP = 7, 1, 2
local HELD = { "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "none" }

local function random_ground()
  local ground = { rows = {}, heights = {}, walls = {}, walled = {} }
  for y = 0, SIDE - 1 do
    local row, heights = "", ""
    for x = 0, SIDE - 1 do
      local is_start = x < 2 and y == 0
      row = row .. (not is_start and math.random(8) == 1 and "#" or ".")
      heights = heights .. (not is_start and math.random(3) == 1 and math.random(0, 4) or 1)
      for side, edge in pairs { east = { x + 1, y }, south = { x, y + 1 } } do
        if math.random(9) == 1 then
          table.insert(ground.walls, { x = x, y = y, side = side, tall = math.random(2) == 1 })
          ground.walled[(x + edge[1]) .. "," .. (y + edge[2])] = true
        end
      end
    end
    ground.rows[y + 1], ground.heights[y + 1] = row, heights
  end
  return ground
end

-- Nil for a cell that is solid or off the map.
local function height(ground, x, y)
  local open = x >= 0 and (ground.rows[y + 1] or ""):sub(x + 1, x + 1) == "."
  return open and tonumber(ground.heights[y + 1]:sub(x + 1, x + 1)) or nil
end

local function can_step(ground, x, y, to_x, to_y)
  local from, to = height(ground, x, y), height(ground, to_x, to_y)
  return from
    and to
    and to - from <= JUMP
    and from - to <= DROP
    and not ground.walled[(x + to_x) .. "," .. (y + to_y)]
end

-- How many of the two ways from a cell to one beside it, or to itself, can be walked.
local function ways(ground, x, y, to_x, to_y)
  if math.abs(x - to_x) > 1 or math.abs(y - to_y) > 1 then
    return 0
  elseif x == to_x or y == to_y then
    return (x == to_x and y == to_y or can_step(ground, x, y, to_x, to_y)) and 2 or 0
  end
  return (can_step(ground, x, y, to_x, y) and can_step(ground, to_x, y, to_x, to_y) and 1 or 0)
    + (can_step(ground, x, y, x, to_y) and can_step(ground, x, to_y, to_x, to_y) and 1 or 0)
end

local function random_level(seed, fog)
  math.randomseed(seed)
  local ground, slides = random_ground(), math.random(3) == 1
  local explore = {
    speed = ({ 1, 4, 11, 30 })[math.random(4)],
    body = math.random(1, 9) / 10,
    acceleration = slides and math.random(2, 90) or nil,
    friction = slides and math.random(1, 9) or nil,
  }
  local name = arena.level {
    explore = explore,
    fog = fog,
    map = { rows = ground.rows, heights = ground.heights, walls = ground.walls },
    units = { arena.unit("hero", "player", 0, 0), arena.unit("mate", "player", 1, 0) },
  }
  return name, ground, explore.body / 2 - 0.001
end

local function check_corners(ground, unit, half)
  local point = unit.point
  for corner = 0, 3 do
    local x = math.floor(point.x + (corner % 2 == 0 and half or -half) + 0.5)
    local y = math.floor(point.y + (corner < 2 and half or -half) + 0.5)
    if ways(ground, unit.x, unit.y, x, y) < 2 then
      error(("%s at (%f, %f) has a corner in (%d, %d)"):format(unit.name, point.x, point.y, x, y))
    end
  end
end

describe("a walk on a random map", function()
  it("never has a corner in a solid, through a thin wall or over a ledge, at any speed", function()
    local steps = 0
    for seed = 1, 60 do
      local name, ground, half = random_level(seed)
      local game, held = sortie.start(name), nil
      local hero, mate = game:unit "hero", game:unit "mate"
      for _ = 1, 300 do
        held = (not held or math.random(8) == 1) and HELD[math.random(#HELD)] or held
        local x, y = hero.x, hero.y
        game:advance(held)
        steps = steps + (hero.x == x and hero.y == y and 0 or 1)
        if ways(ground, x, y, hero.x, hero.y) == 0 then
          error(("seed %d: from (%d, %d) to (%d, %d)"):format(seed, x, y, hero.x, hero.y))
        end
        check_corners(ground, hero, half)
        check_corners(ground, mate, half)
      end
    end
    assert.is_true(steps > 1000)
  end)

  it("reaches by a click every place that has a path", function()
    local walks = 0
    for seed = 101, 160 do
      local game = sortie.start((random_level(seed, seed % 2 == 0)))
      for _ = 1, 6 do
        local to = arena.at(math.random(0, SIDE - 1), math.random(0, SIDE - 1))
        if game.map:path { from = game.leader, to = to, mobility = {} } then
          walks = walks + 1
          assert.are.same(
            { seed, "arrived", to.x, to.y },
            { seed, game:walk_to(to), game.leader.x, game.leader.y }
          )
        end
      end
    end
    assert.is_true(walks > 100)
  end)
end)
