local player = require "tests.player"

describe("the ford", function()
  local game

  before_each(function()
    game = player.begin("ford", 3)
  end)

  local function flies(path)
    for _, node in ipairs(path) do
      if node.airborne then
        return true
      end
    end
    return false
  end

  it("sends a knight over the bridge, and a valkyrie straight across the river", function()
    game:unit("Isolde"):teleport { x = 10, y = 7 }
    local bluff = { x = 10, y = 2 }
    local on_foot, winged = game:unit("Brenna"):path(bluff), game:unit("Isolde"):path(bluff)
    assert.are.same({ x = 7, y = 7, z = 3, airborne = false }, on_foot[5])
    assert.is_true(flies(winged))
    assert.is_true(winged.cost < on_foot.cost)
  end)

  it("has Varga remark on the bridge once", function()
    game:unit("Brenna"):walk { x = 7, y = 7, z = 3 }
    game:unit("Tam"):walk { x = 7, y = 8, z = 3 }
    assert.are.equal(1, #game.lines)
    assert.are.equal("Varga", game.lines[1].speaker)
  end)

  it("has a knight answer a blow, but not an arrow", function()
    local raider = game:unit_at { x = 7, y = 4 }
    assert.are.equal(
      "riposte",
      game:unit("Brenna"):forecast("strike", raider, { x = 7, y = 5 })[1].counter.ability
    )
    assert.is_nil(game:unit("Tam"):forecast("shoot", raider, { x = 7, y = 7, z = 3 })[1].counter)
  end)

  it("is won when Varga falls, whoever else stands", function()
    game:unit("Varga"):hurt(999)
    assert.are.equal("player", game.winner)
  end)
end)
