local arena = require "arena"
local at, unit = arena.at, arena.unit

sortie.wall "armoured_pane" { tall = true, light = 100, shots = 0 }
sortie.wall "lattice" { tall = true, light = 50, shots = 50 }
sortie.ability "sling" { range = 9, damage = 1 }
sortie.ability "glare" { range = 9, damage = 1, line = "sight" }
sortie.ability "mortar" { range = 9, damage = 1, line = "none" }
sortie.ability "smoke_pot" {
  range = 9,
  target = "cell",
  effect = function(_, cast)
    cast:smoke { at = cast.at, radius = 1 }
  end,
}
sortie.unit "slinger" { hp = 20, abilities = { "sling", "glare", "mortar", "smoke_pot" } }
sortie.unit "plain_slinger" { hp = 20, abilities = { "sling" } }

local THICKET = sortie.load_map "thicket.tmx"

local function wall(x, y, side, kind)
  return { x = x, y = y, side = side, kind = kind }
end

-- The map as rows, with `o` for what is visible.
local function picture(map, query)
  local rows = {}
  for y = 1, map.height do
    rows[y] = ("-"):rep(map.width)
  end
  for _, p in ipairs(map:visible(query)) do
    rows[p.y + 1] = rows[p.y + 1]:sub(1, p.x) .. "o" .. rows[p.y + 1]:sub(p.x + 2)
  end
  return table.concat(rows, " ")
end

local function across(map, of)
  return map:share { from = at(0, 0), to = at(map.width - 1, 0), of = of }
end

describe("map:visible", function()
  local open = { "...", "...", "..." }

  it("gives the disc of its radius, which need not be whole", function()
    local map = sortie.map { rows = open }
    assert.are.equal("--- -o- ---", picture(map, { from = at(1, 1), radius = 0 }))
    assert.are.equal("-o- ooo -o-", picture(map, { from = at(1, 1), radius = 1.4 }))
    assert.are.equal("--- -o- ---", picture(map, { from = at(1, 1), radius = 0.9999 }))
    assert.are.equal("ooo ooo ooo", picture(map, { from = at(1, 1), radius = math.sqrt(2) }))
    assert.are.equal("ooo ooo ooo", picture(map, { from = at(1, 1), radius = math.huge }))
  end)

  it("passes a corner unless both ways round are shut", function()
    local query = { from = at(0, 0), radius = 9 }
    assert.are.equal("oo- oo- ooo", picture(sortie.map { rows = { ".#.", "...", "..." } }, query))
    assert.are.equal("oo- o-- ---", picture(sortie.map { rows = { ".#.", "#..", "..." } }, query))
  end)

  it("is sealed in by tall walls, and not by low ones", function()
    for kind, expected in pairs { tall = "--- -o- ---", low = "ooo ooo ooo" } do
      local walls = {}
      for i, side in ipairs { "north", "east", "south", "west" } do
        walls[i] = wall(1, 1, side, kind)
      end
      assert.are.equal(
        expected,
        picture(sortie.map { rows = open, walls = walls }, { from = at(1, 1), radius = 9 })
      )
    end
  end)

  it("sees over a rise from a higher eye, or from the air", function()
    local map = sortie.map { rows = { "....." }, heights = { "00200" } }
    assert.are.equal("ooo--", picture(map, { from = at(0, 0), radius = 9 }))
    assert.are.equal("ooooo", picture(map, { from = at(0, 0), radius = 9, eye = 2 }))
    assert.are.equal("ooooo", picture(map, { from = at(0, 0, 4), radius = 9 }))
  end)

  it("does not see through a roof", function()
    local map = sortie.map { rows = { ".." }, floors = { { x = 0, y = 0, z = 3 }, { x = 1, y = 0, z = 3 } } }
    assert.are.same({ at(0, 0, 3), at(1, 0, 3) }, map:visible { from = at(0, 0, 3), radius = 5 })
  end)
end)

describe("a line", function()
  local map = sortie.map {
    rows = { "..h.." },
    legend = { h = { solid = true, light = 40, shots = 80 } },
    walls = { wall(0, 0, "east", "lattice") },
  }

  it("multiplies the shares that it crosses", function()
    assert.are.same({ 20, 40 }, { across(map, "light"), across(map, "shots") })
  end)

  it("takes those of solid tiles and props from Tiled", function()
    assert.are.same({ 10, 40 }, { across(THICKET, "light"), across(THICKET, "shots") })
  end)

  it("lists them in order, and goes on for a miss", function()
    local met = {}
    for i, crossing in ipairs(map:line { from = at(0, 0), to = at(1, 0), of = "shots", beyond = 99 }) do
      met[i] = ("%s %d %d"):format(crossing.kind, crossing.at.x, crossing.passes)
    end
    assert.are.same(
      { "wall 0 50", "cell 1 100", "cell 2 100", "solid 2 80", "cell 3 100", "cell 4 100" },
      met
    )
  end)
end)

describe("an ability with range", function()
  local function duel(walls, doors)
    return arena.start {
      map = { rows = { "....." }, walls = walls },
      doors = doors,
      units = { unit("hero", "player", 0, 0, { type = "slinger" }), unit("rival", "enemy", 4, 0) },
    }
  end

  local function usable(game)
    local hero = game:unit "hero"
    return { #hero:targets "sling", #hero:targets "glare", #hero:targets "mortar" }
  end

  it("needs a line of fire, which glass stops", function()
    local game = duel { wall(1, 0, "east", "armoured_pane") }
    assert.are.same({ 0, 1, 1 }, usable(game))
    arena.refuses(game, "there is no line of fire", function()
      game:use("hero", "sling", "rival")
    end)
  end)

  it("follows doors and solid cells as they change", function()
    local game = duel(nil, { { name = "gate", at = at(0, 0), side = "east" } })
    assert.are.same({ 0, 0, 1 }, usable(game))
    game:open("hero", "gate")
    assert.are.equal(5, #game.map:visible { from = at(0, 0), radius = 9 })
    game:set_solid(at(2, 0), true, { shots = 30 })
    assert.are.same({ 1, 0, 1 }, usable(sortie.restore(game:save())))
    assert.are.equal(3, #game.map:visible { from = at(0, 0), radius = 9 })
    game:undo()
    assert.are.equal(5, #game.map:visible { from = at(0, 0), radius = 9 })
  end)

  it("is not stopped by smoke, which thins until it is gone", function()
    local game = duel()
    game:use("hero", "smoke_pot", at(2, 0))
    assert.are.same({ 1, 0, 1 }, usable(game))
    assert.are.equal(game:hash(), sortie.restore(game:save()):hash())
    for _, density in ipairs { 75, 50, 25, 0 } do
      local round = game.round
      repeat
        game:wait(game.active)
      until game.round > round
      assert.are.equal(density, game:smoke_at(at(1, 0)))
      assert.are.equal(math.ceil((100 - density) ^ 3 / 10000), across(game.map, "light"))
    end
  end)

  it("has an AI step out to where it has one", function()
    local game = arena.start {
      map = { rows = { "..#..", "..#..", "....." } },
      units = {
        unit("rival", "enemy", 0, 0, { type = "plain_slinger", ai = "seek", move = 6 }),
        unit("hero", "player", 4, 2),
      },
    }
    game:step()
    assert.are.equal(19, game:unit("hero").hp)
  end)
end)

describe("smoke", function()
  it("stays inside walls, adds up, and can be cleared", function()
    local game = arena.start {
      map = { rows = { "........" }, walls = { wall(3, 0, "east", "tall") } },
      units = { unit("hero", "player", 0, 0) },
    }
    game:add_smoke { at = at(3, 0), radius = 2, density = 30 }
    game:add_smoke { at = at(2, 0), density = 30, shots = 50 }
    assert.are.same({ 60, 0 }, { game:smoke_at(at(2, 0)), game:smoke_at(at(4, 0)) })
    assert.are.equal(70, game.map:share { from = at(0, 0), to = at(3, 0), of = "shots" })
    game:add_smoke { at = at(2, 0), density = 0 }
    assert.are.same({ 30, 0 }, { game:smoke_at(at(1, 0)), game:smoke_at(at(2, 0)) })
    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
  end)
end)
