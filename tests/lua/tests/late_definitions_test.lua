local arena = require "arena"

describe("what is defined while a game is under way", function()
  it("is linked before the game is used again", function()
    local game = arena.start { fog = true }
    sortie.team "late" {}
    assert.is_true(game:at_war("late", "enemy"))
    assert.is_false(game:sees("late", "rival"))
    sortie.unit "herald" {
      triggers = {
        {
          on = "spawn",
          run = function(_, event)
            event.unit.vars.cried = true
          end,
        },
      },
    }
    assert.is_true(game:spawn({ type = "herald", team = "late", at = arena.at(3, 3) }).vars.cried)
  end)

  it("counts for nothing if it was refused outright", function()
    sortie.rule "sound" { on = "turn_end", run = function() end }
    local game = arena.start()
    for _, kind in ipairs { "rule", "stat", "breakable", "panel", "theme", "invariant", "level" } do
      assert.error_matches(function()
        sortie[kind] "refused" { override = true }
      end, "defined before this")
    end
    game:wait(game.active)
    assert.are.equal(game:hash(), sortie.restore(game:save()):hash())
  end)

  it("has its faults raised then", function()
    local game = arena.start()
    sortie.unit "stray" { abilities = { "jba" } }
    assert.error_matches(function()
      game:spawn { type = "stray", team = "enemy", at = arena.at(3, 3) }
    end, 'did you mean "jab"')
  end)
end)
