local arena = require "arena"
local at = arena.at

describe("a map", function()
  it("has the size of its rows, counting characters and not bytes", function()
    local map = sortie.map { rows = { "é.~", "..#" }, legend = { ["é"] = { terrain = "sand" } } }
    assert.are.same({ 3, 2 }, { map.width, map.height })
    assert.are.equal("sand", map:ground(at(0, 0)).terrain)
    assert.are.same({ terrain = "water", z = 0, depth = 1, solid = false }, map:ground(at(2, 0)))
    assert.is_true(map:ground(at(2, 1)).solid)
    assert.is_nil(map:ground(at(3, 0)))
  end)

  it("reads heights as digits and then letters", function()
    local map = sortie.map { rows = { "...." }, heights = { "09az" } }
    local heights = {}
    for x = 0, 3 do
      heights[#heights + 1] = map:ground(at(x, 0)).z
    end
    assert.are.same({ 0, 9, 10, 35 }, heights)
  end)

  it("has one wall between two cells", function()
    local map = sortie.map {
      rows = { "..", ".." },
      walls = { { x = 0, y = 0, side = "east", tall = true }, { x = 0, y = 1, side = "west" } },
    }
    assert.is_true(map:wall(0, 0, "east").tall)
    assert.are.equal(map:wall(0, 0, "east"), map:wall(1, 0, "west"))
    assert.is_nil(map:wall(0, 0, "south"))
    assert.is_false(map:wall(-1, 1, "east").tall)
  end)

  it("has windows and a mod's own kinds of wall", function()
    sortie.wall "palisade" { tall = true, shots = 50 }
    sortie.wall "hedge" {}
    local function between(west, east)
      return sortie.map {
        rows = { ".." },
        walls = { { x = 0, y = 0, side = "east", kind = west }, { x = 1, y = 0, side = "west", kind = east } },
      }
    end
    local flight = { from = at(0, 0), to = at(1, 0), mobility = { kind = "fly" } }
    for kind, flown in pairs { window = false, palisade = false, hedge = true } do
      local map = between(kind, "none")
      assert.are.equal(kind, map:wall(1, 0, "west").kind)
      assert.is_nil(map:path { from = at(0, 0), to = at(1, 0) })
      assert.are.equal(flown, map:path(flight) ~= nil)
    end
    local both = between("window", "palisade")
    assert.are.same({ kind = "palisade", tall = true, light = 0, shots = 50 }, both:wall(0, 0, "east"))
    assert.are.equal(both:wall(0, 0, "east"), both:wall(1, 0, "west"))

    local game = arena.start()
    game:set_wall(at(1, 0), "east", "palisade")
    assert.matches('"palisade"', game:save())
    assert.are.equal("palisade", sortie.restore(game:save()).map:wall(2, 0, "west").kind)
  end)

  it("keeps a lower storey's wall off the terrace beside it", function()
    local map = sortie.map {
      rows = { ".." },
      heights = { "30" },
      floors = { { x = 1, y = 0, z = 3 } },
      walls = { { x = 1, y = 0, side = "west", tall = true } },
    }
    assert.is_nil(map:wall(0, 0, "east"))
    assert.are.equal(1, map:path({ from = at(0, 0), to = at(1, 0, 3) }).cost)
  end)

  it("lists a take-off and a landing as two nodes each", function()
    local map = sortie.map { rows = { ".~." } }
    local path = map:path { from = at(0, 0), to = at(2, 0), mobility = { kind = "fly", hover = 2 } }
    assert.are.same({
      cost = 3,
      { x = 0, y = 0, z = 0, airborne = false },
      { x = 0, y = 0, z = 2, airborne = true },
      { x = 1, y = 0, z = 2, airborne = true },
      { x = 2, y = 0, z = 2, airborne = true },
      { x = 2, y = 0, z = 0, airborne = false },
    }, path)
    assert.is_nil(map:path { from = at(0, 0), to = at(2, 0) })
  end)

  it("is crossed by a bridge and passed under it", function()
    local map = sortie.map {
      rows = { "#.#", "...", "#.#" },
      heights = { "000", "303", "000" },
      floors = { { x = 1, y = 1, z = 3 } },
    }
    assert.are.equal(3, map:path({ from = at(0, 1), to = at(2, 1) })[2].z)
    assert.are.equal(0, map:path({ from = at(1, 0), to = at(1, 2) })[2].z)
    assert.are.same({ at(1, 1, 0), at(1, 1, 3) }, map:floors(1, 1))
  end)

  it("takes back the places that a search gave", function()
    local map = sortie.map { rows = { "..." } }
    local hovering = sortie.mobility { kind = "air", hover = 3 }
    local reach = map:reach { from = at(0, 0), budget = 2, mobility = hovering }
    assert.are.same({ x = 2, y = 0, z = 3, cost = 2 }, reach[3])
    assert.are.equal(2, map:path({ from = reach[1], to = reach[3], mobility = hovering }).cost)
  end)

  it("gives distances towards the goal, not away from it", function()
    local map = sortie.map { rows = { "..." }, heights = { "200" } }
    assert.are.equal(3, #map:distances { to = { at(2, 0) } })
    assert.are.equal(1, #map:distances { to = { at(0, 0) } })
  end)

  it("places what the numbers of its legend stand for", function()
    sortie.pickup "coin" {}
    local cellar = arena.level { units = {}, entries = { { name = "stairs", at = at(3, 3) } } }
    local game = arena.start {
      units = {},
      map = {
        rows = { { 1, 1, 1 }, { 5, 8, 102 } },
        legend = {
          [1] = { solid = true },
          [5] = { unit = { name = "hero", type = "squire", team = "player" } },
          [8] = { pickup = "coin" },
          [102] = { exit = { to = cellar } },
        },
      },
    }
    assert.are.equal("coin", game:pickup_at(at(1, 1)))
    game:move("hero", at(2, 1))
    assert.are.equal(cellar, game.level)
  end)

  for words, fields in pairs {
    ["this row has 1 cells, but the map's first has 2"] = { rows = { "..", "." } },
    ['"?" at (1, 0) is not in the legend'] = { rows = { ".?" } },
    ["the height at (0, 0) must be"] = { rows = { "." }, heights = { "!" } },
    ["expected 1 rows"] = { rows = { "." }, heights = {} },
    ["the map has no cells"] = { rows = {} },
    ["the limit is 2048 x 2048"] = { rows = { ("."):rep(2049) } },
    ["(4, 0) is outside the map"] = { rows = { "." }, walls = { { x = 4, y = 0, side = "east" } } },
    ['did you mean "east"?'] = { rows = { "." }, walls = { { x = 0, y = 0, side = "est" } } },
    ['did you mean "terrain"?'] = { rows = { "." }, legend = { ["."] = { terain = "mud" } } },
  } do
    it("is refused with: " .. words, function()
      assert.error_matches(function()
        sortie.map(fields)
      end, words, 1, true)
    end)
  end
end)

describe("game.map", function()
  it("is one object for each game, and follows its changes", function()
    local game, other = arena.start(), arena.start()
    local map = game.map
    assert.is_true(map == game.map and map ~= other.map)
    local before = #map:visible { from = at(0, 0), radius = 9 }
    game:set_solid(at(1, 1), true)
    assert.is_true(#map:visible { from = at(0, 0), radius = 9 } < before)
    assert.is_false(other.map:ground(at(1, 1)).solid)
  end)
end)

describe("game:unit_at", function()
  sortie.unit "low_hoverer" { hp = 5, mobility = { kind = "air", hover = 2 } }

  it("tells the one on a bridge from one that hovers at its height", function()
    local game = arena.start {
      map = { rows = { "..." }, floors = { { x = 1, y = 0, z = 2 } } },
      units = {
        arena.unit("moth", "enemy", 1, 0, { type = "low_hoverer" }),
        arena.unit("hero", "player", 1, 0, { at = arena.at(1, 0, 2) }),
      },
    }
    assert.are.equal("hero", game:unit_at(arena.at(1, 0, 2)).name)
    assert.are.equal("moth", game:unit_at(arena.at(1, 0, 0)).name)
    game:unit("hero"):teleport(arena.at(0, 0))
    assert.are.equal("moth", game:unit_at(arena.at(1, 0, 2)).name)
  end)
end)
