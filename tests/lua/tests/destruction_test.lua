local arena = require "arena"
local range = require "range"
local at, enemy, events = arena.at, range.enemy, range.events

sortie.wall "boards" { tall = true }
sortie.breakable "boards" { wall = "boards", hp = 10, armor = 1, leaves = "low" }
sortie.breakable "crate" { prop = "crate", hp = 6, leaves = "splinters" }
sortie.breakable "ice block" { solid = "ice", hp = 4 }
sortie.breakable "planks" { floor = "planks", hp = 8 }
sortie.breakable "ice" { floor = "ice", hp = 3, leaves = "water", sinks = 1, depth = 2 }
sortie.item "gem" {}
sortie.body "keg" { shape = "box" }

local function corridor(row, fields)
  fields = fields or {}
  fields.map = fields.map or {}
  fields.map.rows = { "########", "########", row, "########" }
  fields.map.legend = {
    c = { solid = true, model = "crate" },
    I = { solid = true, terrain = "ice" },
    i = { terrain = "ice" },
    p = { terrain = "planks" },
  }
  local costs = { grass = 1, splinters = 1, planks = 1, ice = 1 }
  local walker = { mobility = { costs = costs } }
  return range.start(
    { range = 8, damage = 1 },
    { enemy("mark", 6, 2, walker) },
    fields,
    { mobility = { costs = costs } }
  )
end

-- Asserts that the change opens the way to feet and to shots, that a save keeps that, and that undo does not.
local function opens(game, gun, change)
  local hero, before = game:unit "hero", game:hash()
  assert.are.same({ 0, true }, { #hero:targets(gun), hero:path(at(5, 2)) == nil })
  change()
  assert.are.same({ 1, true }, { #hero:targets(gun), hero:path(at(5, 2)) ~= nil })
  range.survives_saving(game)
  game:undo()
  assert.are.same({ before, 0, true }, { game:hash(), #hero:targets(gun), hero:path(at(5, 2)) == nil })
end

describe("destruction", function()
  it("wears a wall down from either side, less its armor, and leaves what it names", function()
    local game =
      corridor("........", { map = { walls = { { x = 3, y = 2, side = "east", kind = "boards" } } } })
    game:damage(at(3, 2), 5, "east")
    game:damage(at(4, 2), 1, "west")
    assert.are.same(
      { name = "boards", at = at(3, 2, 0), side = "east", hp = 6, max_hp = 10 },
      game:part(at(4, 2), "west")
    )
    assert.are.equal(6, sortie.restore(game:save()):part(at(3, 2), "east").hp)
    game:damage(at(4, 2), 7, "west", "hero")
    assert.are.equal("damage destroy", arena.kinds(game, "damage destroy"))
    assert.are.same(
      { "boards", "hero" },
      { events(game, "destroy")[1].name, events(game, "destroy")[1].source.name }
    )
    assert.are.equal("low", game.map:wall(3, 2, "east").kind)
    assert.is_nil(game:part(at(3, 2), "east"))
  end)

  it("forgets the damage of a wall that is built anew", function()
    local game =
      corridor("........", { map = { walls = { { x = 3, y = 2, side = "east", kind = "boards" } } } })
    game:damage(at(3, 2), 5, "east")
    game:set_wall(at(4, 2), "west", "boards")
    assert.are.equal(10, game:part(at(3, 2), "east").hp)
  end)

  it("clears a prop and a solid cell", function()
    for row, terrain in pairs { ["...c...."] = "splinters", ["...I...."] = "ice" } do
      local game, gun = corridor(row)
      opens(game, gun, function()
        game:damage(at(3, 2), 6)
        assert.are.equal(terrain, game.map:ground(at(3, 2)).terrain)
      end)
    end
  end)

  it("leaves alone what has no health", function()
    local game = corridor "...#...."
    game:damage(at(3, 2), 1000)
    assert.are.same({ "", true }, { arena.kinds(game), game.map:ground(at(3, 2)).solid })
  end)

  it("breaks a locked door for good", function()
    local door = { name = "gate", at = at(1, 2), side = "east", state = "locked", hp = 5 }
    local game, gun = corridor("........", { doors = { door } })
    opens(game, gun, function()
      game:damage(at(2, 2), 5, "west")
    end)
    game:damage(at(1, 2), 5, "east")
    game = sortie.restore(game:save())
    arena.refuses(game, "it is broken", function()
      game:close("hero", "gate")
    end)
    game:set_door("gate", "closed")
    assert.are.equal("open", game:door("gate").state)
  end)

  it("drops all that was on a floor, and on those above it", function()
    local floors = { { x = 4, y = 2, z = 5, terrain = "planks" }, { x = 4, y = 2, z = 10 } }
    local level = {
      map = { floors = floors },
      pickups = { { item = "gem", at = at(4, 2, 10) } },
      bodies = { { name = "keg", type = "keg", at = at(4, 2, 10) } },
    }
    local mark = enemy(
      "mark",
      4,
      2,
      { mobility = { costs = { grass = 1, planks = 1 } } },
      { at = at(4, 2, 5) }
    )
    local game = range.start({}, { mark }, level)
    local before = game:hash()
    game:damage(at(4, 2, 5), 8)
    assert.are.same({ at(4, 2, 0) }, game.map:floors(4, 2))
    assert.are.same({ 0, 500 - 9 }, { game:unit("mark").z, game:unit("mark").hp })
    assert.are.same({ 0, 0 }, { game:pickups()[1].at.z, game:body("keg").at.z })
    range.survives_saving(game)
    game:undo()
    assert.are.same({ before, 3 }, { game:hash(), #game.map:floors(4, 2) })
  end)

  it("lands a unit beside whoever was under it", function()
    local mark = enemy("mark", 1, 2, { mobility = { kind = "air" } }, { at = at(1, 2, 6) })
    local game = range.start(
      {},
      { mark },
      { map = { floors = { { x = 1, y = 2, z = 6, terrain = "planks" } } } }
    )
    game:damage(at(1, 2, 6), 8)
    assert.are.same({ "1,2", 1 }, { arena.place(game:unit "hero"), game:unit("hero"):distance "mark" })
  end)

  it("sinks a lowest floor, here into water that its unit must leave", function()
    local game = corridor "......i."
    game:damage(at(6, 2), 3)
    assert.are.same({ terrain = "water", z = -1, depth = 2, solid = false }, game.map:ground(at(6, 2)))
    assert.are.equal("fall displaced", arena.kinds(game, "fall displaced"))
    range.survives_saving(game)
  end)

  it("stops a move whose bridge goes from under it", function()
    local floors = {}
    for x = 2, 4 do
      floors[x - 1] = { x = x, y = 2, z = 4, terrain = "planks" }
    end
    local function trap(game, event)
      game:damage(at(4, 2, 4), 8)
      game:damage(event.at, 8)
    end
    local heights = { "00000000", "00000000", "44000444", "00000000" }
    local game = corridor("........", {
      map = { floors = floors, heights = heights },
      triggers = { { on = "enter", at = at(3, 2, 4), run = trap } },
    })
    game:move("hero", at(4, 2, 4))
    assert.are.same({ at(3, 2, 0), 500 - 6 }, { game:unit("hero").at, game:unit("hero").hp })
  end)

  it("comes of shots and blasts, each part once", function()
    local map = {
      walls = { { x = 5, y = 2, side = "east", kind = "boards" } },
      legend = { c = { solid = true, model = "crate" } },
    }
    map.rows = { "........", ".....c..", "........", "........" }
    local game, shell = range.start(
      { range = 8, target = "cell", blast = 1, damage = 8, shots = 1 },
      { enemy("mark", 7, 0) },
      { map = map }
    )
    game:use("hero", shell, at(5, 2))
    assert.are.same({ 3, 2 }, { game:part(at(5, 2), "east").hp, game:part(at(5, 1)).hp })
  end)

  it("goes on with a volley whose floor has gone", function()
    local map = { floors = { { x = 4, y = 2, z = 1, terrain = "planks" } } }
    local game, shell = range.start(
      { range = 8, target = "cell", arc = true, blast = 1, damage = 8, shots = 2 },
      { enemy("mark", 9, 0) },
      { map = map }
    )
    game:use("hero", shell, at(4, 2, 1))
    assert.are.equal("blast destroy blast", arena.kinds(game, "blast destroy"))
  end)

  it("is refused for two things at once, or a wall that there is not", function()
    assert.error_matches(function()
      range.define("breakable", { wall = "low", floor = "ice", hp = 1 })
    end, "give one of", 1, true)
    assert.error_matches(function()
      range.define("breakable", { wall = "bords", hp = 1 })
    end, 'did you mean "boards"', 1, true)
  end)
end)
