local arena = require "arena"
local at, unit = arena.at, arena.unit

local function order_of_waits(game, count)
  local names = {}
  for i = 1, count do
    names[i] = game.active.name
    game:wait(game.active)
  end
  return table.concat(names, " ")
end

describe("a turn", function()
  it("is a move and an ability in either order", function()
    local game = arena.melee()
    game:use("hero", "jab", "rival")
    assert.are.equal("hero", game.active.name)
    game:move("hero", at(3, 3))
    game:move("rival", at(2, 3))
    assert.are.equal("rival", game.active.name)
    game:use("rival", "jab", "hero")
    assert.are.equal("hero", game.active.name)
  end)

  it("gives exactly these events", function()
    local game = arena.melee()
    game:move("hero", at(3, 1))
    assert.are.equal("leave enter leave enter", arena.kinds(game))
    game:use("hero", "jab", "rival")
    assert.are.equal("use hurt turn_end turn_start", arena.kinds(game))
    game:wait("rival")
    assert.are.equal("turn_end round_end round_start turn_start", arena.kinds(game))
  end)

  it("refuses what is illegal, and says why", function()
    local game = arena.start {
      map = { rows = { "..#.....", ".~......" } },
      units = { unit("hero", "player", 0, 0), unit("friend", "player", 0, 1), unit("rival", "enemy", 7, 0) },
    }
    for words, order in pairs {
      ['it is not its turn, but that of "hero"'] = { "move", "rival", at(6, 0) },
      ["the cell is solid"] = { "move", "hero", at(2, 0) },
      ['no cost for the terrain "water"'] = { "move", "hero", at(1, 1) },
      ["another unit is there"] = { "move", "hero", at(0, 1) },
      ["out of its reach"] = { "move", "hero", at(4, 0) },
      ["is outside the map"] = { "move", "hero", at(-1, 0) },
      ["it is already there"] = { "move", "hero", at(0, 0) },
      ["the target is out of range"] = { "use", "hero", "jab", "rival" },
      ['no unit named "heor"; did you mean "hero"?'] = { "wait", "heor" },
      ['no ability named "jib"; did you mean "jab"?'] = { "use", "hero", "jib", "rival" },
    } do
      arena.refuses(game, words, function()
        game[order[1]](game, table.unpack(order, 2))
      end)
    end
    game:move("hero", at(1, 0))
    arena.refuses(game, "already moved", function()
      game:move("hero", at(0, 0))
    end)
  end)
end)

describe("other units", function()
  local function corridor(team, hero)
    return arena.start {
      map = { rows = { "....." } },
      units = { unit("hero", "player", 0, 0, hero), unit("other", team, 1, 0), unit("rival", "enemy", 4, 0) },
    }
  end

  it("let an ally through", function()
    local game = corridor("ally")
    game:move("hero", at(2, 0))
    assert.are.equal("other", game:unit_at(at(1, 0)).name)
    assert.are.equal("hero", game:unit_at(at(2, 0)).name)
    assert.is_nil(game:unit_at(at(0, 0)))
  end)

  it("block an enemy on foot, but not one with wings", function()
    assert.are.equal(1, #corridor("enemy"):unit("hero"):reach())
    sortie.unit "angel" { mobility = { kind = "fly" } }
    local game = corridor("enemy", { type = "angel" })
    game:move("hero", at(2, 0))
    assert.are.equal("take_off land", arena.kinds(game, "take_off land"))
  end)

  it("fill four cells when they are large", function()
    sortie.unit "ogre" { size = 2 }
    local game = arena.melee(nil, { type = "ogre" })
    assert.are.equal("rival", game:unit_at(at(4, 3)).name)
    game:move("hero", at(3, 4))
    game:use("hero", "jab", at(3, 3))
    assert.are.equal(5, game:unit("rival").hp)
  end)
end)

describe("the timeline", function()
  it("breaks ties in the order listed", function()
    local game = arena.start {
      units = { unit("b", "enemy", 0, 0), unit("c", "player", 2, 0), unit("a", "enemy", 4, 0) },
    }
    assert.are.equal("b c a b c a", order_of_waits(game, 6))
  end)

  it("gives twice the turns for twice the speed", function()
    local game = arena.melee(nil, { speed = 20 })
    local _, quick = order_of_waits(game, 90):gsub("rival", "")
    assert.near(60, quick, 1)
  end)

  it("brings a unit that did less round sooner", function()
    local game = arena.melee()
    game:move("hero", at(3, 1))
    assert.are.equal("hero rival rival hero", order_of_waits(game, 4))
  end)

  it("forecasts the turns that whole turns then give", function()
    sortie.ability "flex" { target = "self" }
    sortie.unit "athlete" { abilities = { "flex" } }
    local units = {}
    for i, speed in ipairs { 7, 13, 10, 13 } do
      units[i] = unit("u" .. i, i % 2 == 0 and "player" or "enemy", i, 0, { type = "athlete", speed = speed })
    end
    local game = arena.start { units = units }
    for _, turn in ipairs(game:upcoming(20)) do
      local active = game.active
      assert.are.equal(turn.unit, active)
      game:move(active, at(active.x, 1 - active.y))
      game:use(active, "flex")
    end
  end)

  it("lets a change of speed shorten the wait under way", function()
    local game = arena.melee({ speed = 30 }, { speed = 5 })
    game:unit("rival"):set("speed", 1000)
    game:wait("hero")
    assert.are.equal("rival", game.active.name)
  end)
end)

describe("team phases", function()
  it("start with the level's first team, wherever it is listed", function()
    sortie.unit "pawn" {}
    local game = tactics.battle {
      rows = { "Ab.c" },
      units = { A = "pawn", b = "pawn", c = "pawn" },
      turns = "phases",
      first = "enemy",
    }
    local turns = game:upcoming(3)
    assert.are.same({ "b", "c", "A" }, { turns[1].unit.name, turns[2].unit.name, turns[3].unit.name })
  end)

  local game

  before_each(function()
    game = arena.start {
      turns = "phases",
      units = {
        unit("a", "player", 0, 0),
        unit("x", "enemy", 7, 0, { speed = 99 }),
        unit("b", "player", 0, 2),
      },
    }
  end)

  it("let a team's units act in any order, and mixed", function()
    game:move("b", at(1, 2))
    game:move("a", at(1, 0))
    game:wait("b")
    arena.refuses(game, "not its turn", function()
      game:wait("x")
    end)
    game:wait("a")
    assert.are.same({ "x", 1 }, { game.active.name, game.round })
    game:wait("x")
    assert.are.same({ "a", 2 }, { game.active.name, game.round })
  end)

  it("are forecast team by team", function()
    local names = {}
    for i, turn in ipairs(game:upcoming(6)) do
      names[i] = turn.unit.name
    end
    assert.are.equal("a b x a b x", table.concat(names, " "))
    assert.are.equal("a b x a b x", order_of_waits(game, 6))
  end)
end)
