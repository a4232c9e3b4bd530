local arena = require "arena"
local at = arena.at

sortie.item "lift_gem" {}
sortie.unit "lift_ogre" { hp = 30, size = 2 }
sortie.unit "lift_swimmer" { hp = 9, mobility = { swim = true, costs = { grass = 1, water = 1 } } }

local function place(thing)
  return ("%d,%d,%d"):format(thing.x, thing.y, thing.z)
end

local function merged(fields, more)
  for key, value in pairs(more or {}) do
    fields[key] = value
  end
  return fields
end

-- A shaft at (1, 0) beside landings at heights 6 and 12. It runs through a floor at 3 that is not a stop.
local function tower(lift, fields)
  return arena.start(merged({
    map = {
      rows = { "....", "...." },
      floors = { { x = 2, y = 0, z = 6 }, { x = 2, y = 0, z = 12 }, { x = 1, y = 0, z = 3 } },
    },
    units = { arena.unit("hero", "player", 1, 0), arena.unit("rival", "enemy", 3, 1) },
    platforms = { merged({ name = "lift", at = at(1, 0), stops = { at(1, 0, 6), at(1, 0, 12) } }, lift) },
  }, fields))
end

-- A 2x2 ferry from x = 1 to x = 5, over water and a hole.
local function river(fields, ferry)
  return arena.start(merged({
    map = {
      rows = { ".~~~ ~~.", ".~~~ ~~." },
      legend = { [" "] = { hole = true }, ["~"] = { terrain = "water", depth = 3 } },
    },
    units = { arena.unit("hero", "player", 1, 0, { type = "lift_ogre" }), arena.unit("rival", "enemy", 7, 1) },
    platforms = {
      merged({ name = "ferry", region = { x = 1, y = 0, width = 2, height = 2 }, to_x = 5 }, ferry),
    },
  }, fields))
end

describe("a platform and a thin wall", function()
  local function arrives(wall, z, stop)
    local game = arena.start {
      map = { rows = { "....", "....", "...." }, walls = { wall } },
      units = { arena.unit("hero", "player", 0, 2), arena.unit("rival", "enemy", 3, 2) },
      platforms = { { name = "raft", at = at(0, 0, z), stops = { stop or at(3, 0, z) }, by = "script" } },
    }
    game:send_platform("raft")
    return game:platform("raft").stop == 2
  end

  it("is stopped by one across its way, whichever cell owns it", function()
    assert.is_false(arrives({ x = 0, y = 0, side = "east" }, 0))
    assert.is_false(arrives({ x = 3, y = 0, side = "west" }, 0))
    assert.is_false(arrives({ x = 1, y = 0, side = "east", tall = true }, 4))
  end)

  it("passes beside one, and over a low one", function()
    assert.is_true(arrives({ x = 1, y = 0, side = "south", tall = true }, 0))
    assert.is_true(arrives({ x = 1, y = 0, side = "east" }, 4))
  end)

  it("cuts no corner", function()
    assert.is_false(arrives({ x = 1, y = 0, side = "south" }, 0, at(1, 1, 0)))
    assert.is_false(arrives({ x = 0, y = 1, side = "east" }, 0, at(1, 1, 0)))
    assert.is_true(arrives({ x = 1, y = 1, side = "east" }, 0, at(1, 1, 0)))
  end)
end)

describe("a lift", function()
  it("carries its rider past a floor, and paths follow", function()
    local game = tower()
    local hero, before = game:unit("hero"), game:hash()
    assert.is_nil(hero:path(at(2, 0, 6)))
    game:interact(hero)
    assert.are.equal("platform_moved", arena.kinds(game))
    assert.are.equal("1,0,6", place(hero))
    assert.are.equal(1, hero:path(at(2, 0, 6)).cost)
    game:undo()
    assert.are.same({ "1,0,0", before }, { place(hero), game:hash() })
    assert.is_nil(hero:path(at(2, 0, 6)))
  end)

  it("goes to its last stop and back, or round", function()
    for loops, wanted in pairs { [false] = { 6, 12, 6, 0, 6 }, [true] = { 6, 12, 0, 6, 12 } } do
      local game, heights = tower { loops = loops }, {}
      for i = 1, 5 do
        game:interact("hero")
        heights[i] = game:unit("hero").z
      end
      assert.are.same(wanted, heights)
    end
  end)

  it("comes when it is called", function()
    local game = tower(nil, { units = { arena.unit("hero", "player", 2, 0, { at = at(2, 0, 12) }) } })
    game:interact("hero")
    assert.are.equal("platform_moved platform_moved", arena.kinds(game))
    assert.are.equal(3, game:platform("lift").stop)
    game:move("hero", at(1, 0, 12))
  end)

  it("leaves all else in its shaft where it was, though floors are renumbered", function()
    local game = arena.start {
      map = { rows = { ".." }, floors = { { x = 0, y = 0, z = 12 } } },
      units = {
        arena.unit("hero", "player", 0, 0),
        arena.unit("rival", "enemy", 0, 0, { at = at(0, 0, 12) }),
      },
      platforms = { { name = "lift", at = at(0, 0), to_z = 6 } },
    }
    game:place_item("lift_gem", at(0, 0, 12))
    game:interact("hero")
    game:set_wall(at(0, 0, 12), "east", "low")
    for _, each in ipairs { game, sortie.restore(game:save()) } do
      assert.are.equal("rival", each:unit_at(at(0, 0, 12)).name)
      assert.are.equal("hero", each:unit_at(at(0, 0, 6)).name)
      assert.are.equal("0,0,12", place(each:pickups()[1].at))
      assert.are.equal(game:hash(), each:hash())
    end
    game:interact("hero")
    assert.are.equal("0,0,12", place(game:unit("rival")))
    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
  end)

  it("does not come down on a unit", function()
    local game = tower()
    game:interact("hero")
    game:unit("rival"):teleport(at(1, 0))
    game:send_platform("lift", 1)
    assert.are.equal("platform_blocked", arena.kinds(game))
    assert.are.equal("1,0,6", place(game:unit("hero")))
  end)

  it("does not crush its rider against a ceiling", function()
    local game = tower { stops = { at(1, 0, 2) } }
    arena.refuses(game, "something is in the way", function()
      game:interact("hero")
    end)
  end)

  it("waits for the end of the move that set it off", function()
    local game = tower({ by = "script" }, {
      units = { arena.unit("hero", "player", 0, 0) },
      triggers = {
        {
          on = "enter",
          at = at(1, 0),
          run = function(game)
            game:send_platform("lift")
          end,
        },
      },
    })
    game:move("hero", at(2, 0))
    assert.are.same({ "2,0,0", 2 }, { place(game:unit("hero")), game:platform("lift").stop })
  end)

  it("has arrived by a scene's next line", function()
    local function ride(game)
      game:send_platform("lift", 3)
      game.vars.z = game:unit("hero").z
    end
    assert.are.equal(12, tower(nil, { triggers = { { on = "level_start", scene = ride } } }).vars.z)
  end)

  it("refuses a stop that it lacks, and changes to its floor", function()
    local game = tower()
    arena.refuses(game, "has stops 1 to 3", function()
      game:send_platform("lift", 4)
    end)
    arena.refuses(game, "is a platform", function()
      game:set_height(at(1, 0), 1)
    end)
  end)
end)

describe("a ferry", function()
  it("carries a 2x2 unit over water and a hole, and gives the water back", function()
    local game = river()
    assert.are.equal(0, game.map:ground(at(1, 0)).depth)
    game:interact("hero")
    assert.are.equal("5,0,0", place(game:unit("hero")))
    assert.are.equal("hero", game:unit_at(at(6, 1)).name)
    assert.are.same({ terrain = "water", z = 0, depth = 3, solid = false }, game.map:ground(at(1, 0)))
    assert.is_nil(game.map:ground(at(4, 0)))
  end)

  it("carries pickups, and keeps those that it comes upon", function()
    local game = river { units = { arena.unit("hero", "player", 0, 0) } }
    game:place_item("lift_gem", at(2, 1))
    game:place_item("lift_gem", at(6, 1))
    game:send_platform("ferry")
    assert.are.equal(2, #game:pickups())
    game:send_platform("ferry")
    for _, pickup in ipairs(game:pickups()) do
      assert.are_not.equal(6, pickup.at.x)
    end
  end)

  it("stays for a unit that is half aboard, a swimmer or a rock", function()
    local half = river { units = { arena.unit("hero", "player", 0, 0, { type = "lift_ogre" }) } }
    local swum = river { units = { arena.unit("hero", "player", 3, 1, { type = "lift_swimmer" }) } }
    local rocky = river()
    rocky:set_solid(at(3, 0), true)
    for _, game in ipairs { half, swum, rocky } do
      game:send_platform("ferry")
      assert.are.same({ "platform_blocked", 1 }, { arena.kinds(game), game:platform("ferry").stop })
    end
  end)

  it("can cross as each round ends", function()
    local game = river({
      triggers = {
        {
          on = "platform_moved",
          platform = "ferry",
          run = function(game, event)
            game.vars.from = event.from.x
          end,
        },
      },
    }, { by = "round" })
    arena.refuses(game, "nothing to interact with", function()
      game:interact("hero")
    end)
    arena.next_turn_of(game, "hero")
    assert.are.same({ "5,0,0", 1 }, { place(game:unit("hero")), game.vars.from })
    arena.next_turn_of(game, "hero")
    assert.are.equal("1,0,0", place(game:unit("hero")))
  end)
end)

describe("stairs", function()
  it("lead from under an upper storey up onto it", function()
    local map = sortie.map {
      rows = { "....", "...." },
      heights = { "0123", "0000" },
      floors = { { x = 3, y = 1, z = 4 }, { x = 2, y = 1, z = 4 } },
    }
    local path = map:path { from = at(2, 1), to = at(2, 1, 4), mobility = sortie.mobility {} }
    local heights = {}
    for i, node in ipairs(path) do
      heights[i] = node.z
    end
    assert.are.same({ 0, 0, 1, 2, 3, 4, 4 }, heights)
  end)
end)
