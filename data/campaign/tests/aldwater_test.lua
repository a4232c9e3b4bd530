local player = require "tests.player"

describe("Aldwater", function()
  local game

  before_each(function()
    game = sortie.start("aldwater")
  end)

  local function weed()
    game:visit("Nettle")
    game:answer("Leave them to us")
    assert.is_false(game.exploring)
  end

  it("pays for the slimes as often as they are cleared", function()
    for round = 1, 2 do
      weed()
      assert.are.equal("player", game:autoplay())
      assert.are.equal(20 + 20 * round, game.campaign.gold)
    end
  end)

  it("goes on after the slimes have won", function()
    weed()
    player.kill(game, "player")
    game:answer("Try again")
    assert.are.same({ true, 3, 0 }, { game.exploring, #game:units("player"), #game:units("enemy") })
    weed()
    assert.are.equal("player", game:autoplay())
  end)

  it("loses nobody to a stray bomb", function()
    game:unit("Hob"):hurt(999)
    game:unit("Tam"):hurt(999)
    game:visit("Hob")
    assert.is_true(game:unit("Tam").alive and player.press(game, "shop", "buy_item", "potion"))
  end)

  it("has an innkeeper behind a door", function()
    assert.are.equal("arrived", game:visit("Dunnock"))
    assert.are.equal("Dunnock", game.lines[#game.lines].speaker)
  end)

  it("keeps a penny on an island for whoever can fly", function()
    local island = { x = 23, y = 5 }
    assert.has_error(function()
      game:walk_to(island)
    end)
    game.leader:give("feather_cloak")
    game:walk_to(island)
    assert.is_true(game.leader:has("lucky_penny"))
  end)

  it("pays once for a goal", function()
    game:unit("Pip"):teleport { x = 12, y = 14 }
    game:walk_to { x = 12, y = 17 }
    game:advance("east", 45)
    assert.are.equal(40, game.campaign.gold)
  end)
end)
