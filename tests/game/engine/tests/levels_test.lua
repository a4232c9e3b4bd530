describe("a remembered level", function()
  it("announces only the floors that differ from its map", function()
    sortie.level "home" {
      remembered = true,
      map = { rows = { "..." } },
      units = { { name = "A", type = "pawn", team = "player", at = { x = 0, y = 0 } } },
    }
    local game = sortie.start("home")
    game:set_solid({ x = 1, y = 0 }, true)
    game:set_solid({ x = 1, y = 0 }, false)
    game:set_height({ x = 2, y = 0 }, 1)
    local mark = tactics.mark(game)
    game:travel("home")
    local changes = tactics.events_since(mark, "map_changed")
    assert.are.equal(1, #changes)
    assert.are.equal(2, changes[1].at.x)
  end)
end)

describe("the floor under a platform", function()
  it("cannot be filled, since no platform may stop over a solid cell", function()
    local game = tactics.battle {
      rows = { "A." },
      units = { A = "pawn" },
      platforms = { { at = { x = 1, y = 0, z = 4 }, to_z = 2 } },
    }
    assert.error_matches(function()
      game:set_solid({ x = 1, y = 0 }, true)
    end, "under a platform")
    assert.are.equal(game:hash(), sortie.restore(game:snapshot()):hash())
  end)
end)
