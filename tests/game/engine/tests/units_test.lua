describe("a unit", function()
  it("loses what an item gave it, though using the item took it away", function()
    sortie.item "lifeline" {
      modifiers = { { stat = "hp", add = 5 } },
      use = {
        effect = function(game, cast)
          cast:call(function()
            game:unit("A"):remove()
          end)
        end,
      },
    }
    local game = tactics.battle {
      rows = { "AB" },
      units = { A = { type = "pawn", items = { "lifeline" } }, B = "pawn" },
    }
    game:use("A", "lifeline")
    assert.are.same({ 10, 10 }, { game:unit("A").hp, game:unit("A").max_hp })
    assert.are.equal(game:hash(), sortie.restore(game:snapshot()):hash())
  end)

  it("does not answer with the trigger of a status that an earlier handler removed", function()
    sortie.status "spiky" {
      triggers = {
        {
          on = "hurt",
          run = function(game)
            game.vars.pricked = true
          end,
        },
      },
    }
    local game = tactics.battle {
      rows = { "A" },
      units = { A = { type = "pawn", statuses = { "spiky" } } },
      triggers = {
        {
          on = "hurt",
          run = function(_, event)
            event.unit:remove_status("spiky")
          end,
        },
      },
    }
    game:unit("A"):hurt(1)
    assert.is_nil(game.vars.pricked)
  end)

  it("of 2x2 cells has the bridge over it a step away", function()
    sortie.ability "swat" { target = "enemy", damage = 1 }
    sortie.unit "giant" { size = 2, abilities = { "swat" } }
    sortie.level "bridge" {
      map = { rows = { "..", ".." }, floors = { { x = 0, y = 0, z = 3 } } },
      units = {
        { name = "A", type = "giant", team = "player", at = { x = 0, y = 0 } },
        { name = "b", type = "pawn", team = "enemy", at = { x = 0, y = 0, z = 3 } },
      },
    }
    local giant = sortie.start("bridge"):unit("A")
    assert.are.equal(1, #giant:targets("swat"))
    assert.are.same({ { x = 0, y = 0, z = 3 } }, giant:cells("swat"))
  end)

  it("of 2x2 cells has a floor to aim at whenever it is a target", function()
    sortie.ability "poke" { target = "enemy", damage = 1 }
    sortie.unit "scout" { abilities = { "poke" } }
    sortie.unit "giant" { size = 2 }
    local game = tactics.battle {
      rows = { ".A", "b.", ".." },
      walls = { { x = 1, y = 0, side = "south", tall = true } },
      units = { A = "scout", b = "giant" },
    }
    assert.are.equal(1, #game:unit("A"):targets("poke"))
    assert.are.same({ { x = 1, y = 1, z = 0 } }, game:unit("A"):cells("poke"))
  end)

  it("can be saved with the most health there is", function()
    sortie.status "frail" { modifiers = { { stat = "hp", percent = -50 } } }
    local game = tactics.battle {
      rows = { "A" },
      units = { A = { type = "pawn", hp = 1000000000, statuses = { "frail" } } },
    }
    assert.are.equal(1000000000, sortie.restore(game:snapshot()):unit("A"):base("hp"))
  end)
end)
