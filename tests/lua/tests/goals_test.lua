local arena = require "arena"
local at, unit = arena.at, arena.unit

describe("without goals", function()
  it("the last team standing wins, and the battle takes no more orders", function()
    local game = arena.melee(nil, { hp = 5 })
    game:use("hero", "jab", "rival")
    assert.are.same({ true, "player" }, { game.over, game.winner })
    arena.refuses(game, "the battle is over", function()
      game:wait("hero")
    end)
  end)

  it("allies win together, and neutrals are left alone", function()
    sortie.team "wolves" { allies = { "enemy" } }
    local game = arena.start {
      units = {
        unit("hero", "player", 0, 0),
        unit("wolf", "wolves", 2, 0),
        unit("rival", "enemy", 4, 0),
        unit("cow", "neutral", 6, 0),
      },
    }
    assert.is_false(game:at_war("enemy", "wolves"))
    game:unit("hero"):hurt(99)
    assert.are.equal("enemy", game.winner)
  end)

  it("teams that are only named fight each other", function()
    local game = arena.start { units = { unit("a", "crimson", 0, 0), unit("b", "azure", 7, 0, { hp = 99 }) } }
    assert.are.equal("azure", game:autoplay())
  end)

  it("a level with one team goes on", function()
    local game = arena.start { units = { unit("hero", "player", 0, 0) } }
    game:wait("hero")
    assert.is_false(game.over)
  end)

  it("an unattended battle is drawn at its turn limit", function()
    local walled = { rows = { "..#.." } }
    local units = { unit("hero", "player", 0, 0), unit("rival", "enemy", 4, 0) }
    for limit, turn in pairs { [false] = 200, [7] = 7 } do
      local game = arena.start { map = walled, units = units, turn_limit = limit or nil }
      assert.is_nil(game:autoplay())
      assert.are.same({ turn, true, "battle_end" }, { game.turn, game.over, arena.kinds(game) })
    end
  end)
end)

describe("a goal", function()
  it("to reach is won there, and not by a rout", function()
    local game = arena.start { goals = { { kind = "reach", at = at(3, 0) } } }
    game:unit("rival"):hurt(99)
    assert.is_false(game.over)
    game:move("hero", at(3, 0))
    assert.are.equal("player", game.winner)
  end)

  it("to reach is won for its team by the unit that it names, of whichever team", function()
    local game = arena.start { goals = { { kind = "reach", unit = "rival", at = at(3, 0) } } }
    assert.is_nil(game:unit("hero"):goals())
    assert.are.equal(3, game:unit("rival"):goals()[1].x)
    game:unit("rival"):teleport(at(3, 0))
    assert.are.equal("player", game.winner)
  end)

  it("to reach is lost with the last unit", function()
    local game = arena.start { goals = { { kind = "reach", at = at(3, 0) } } }
    game:unit("hero"):hurt(99)
    assert.are.equal("enemy", game.winner)
  end)

  it("to survive is won when the rounds are over", function()
    local game = arena.start { goals = { { kind = "survive", rounds = 2 } } }
    for _ = 1, 4 do
      assert.is_false(game.over)
      game:wait(game.active)
    end
    assert.are.equal("player", game.winner)
  end)

  it("to protect is lost with the ward, and leaves the rout in place", function()
    local level = arena.level {
      units = { unit("hero", "player", 0, 0), unit("envoy", "ally", 1, 0), unit("rival", "enemy", 7, 4) },
      goals = { { kind = "protect", unit = "envoy" } },
    }
    for victim, winner in pairs { envoy = "enemy", rival = "player" } do
      local game = sortie.start(level)
      game:unit(victim):hurt(99)
      assert.are.equal(winner, game.winner)
    end
  end)

  it("can be a function of vars", function()
    local game = arena.start {
      goals = {
        function(running)
          return running.vars.verdict
        end,
      },
    }
    for verdict, winner in pairs { [true] = "player", enemy = "enemy", draw = false } do
      game.vars.verdict = verdict
      assert.are.same({ true, winner or nil }, { game.over, game.winner })
      game:undo()
    end
  end)
end)
