-- Three short battles, each leading to the next, with a goal of every kind between them.
local common = require "common"

sortie.goal "hoard" {
  on = { "pickup" },
  needs = { "data" },
  describe = function(goal)
    return ("Gather %d coins"):format(goal.data.coins)
  end,
  judge = function(game, goal)
    return #game.campaign.deeds >= goal.data.coins
  end,
}

sortie.scene("cheers", function(game, scene)
  scene:say("Crowd", "Hurrah!")
  if scene:ask(nil, "Take a bow?", { "Bow", "Refuse" }) == "Bow" then
    game.campaign.gold = game.campaign.gold + 1
  end
end)

sortie.level "arena" {
  map = { rows = { "......", "..~~..", "..~...", "......", "......" } },
  next = "siege",
  undo = "safe",
  turn_limit = 60,
  units = common.party_and({ x = 0, y = 0 }, { x = 0, y = 1 }, {
    { name = "brute", type = "ogre", team = "enemy", at = { x = 4, y = 3 }, hp = 8 },
    { name = "rival", type = "mage", team = "rivals", at = { x = 5, y = 0 }, hp = 6 },
  }),
  pickups = { { type = "coin", at = { x = 1, y = 3 } } },
  goals = { { kind = "rout" }, { kind = "hoard", data = { coins = 5 } } },
  triggers = common.counting {
    {
      on = "battle_end",
      run = function(game)
        game:play "cheers"
      end,
    },
  },
}

sortie.level "siege" {
  map = { rows = { ".......", ".......", "...#...", ".......", "......." } },
  next = "causeway",
  turns = "phases",
  remembered = true,
  units = common.party_and({ x = 0, y = 0 }, { x = 0, y = 1 }, {
    { name = "envoy", type = "soldier", team = "ally", at = { x = 0, y = 4 }, hp = 12 },
    { type = "ogre", team = "enemy", at = { x = 5, y = 0 }, ai = "seek" },
    { type = "mage", team = "enemy", at = { x = 6, y = 4 } },
  }),
  goals = { { kind = "survive", rounds = 5 }, { kind = "protect", unit = "envoy" } },
  triggers = common.counting {},
}

sortie.level "causeway" {
  map = sortie.load_map "causeway.tmx",
  next = "siege",
  undo = "never",
  units = common.party_and({ x = 0, y = 0 }, { x = 0, y = 1 }, {
    { type = "harpy", team = "enemy", at = { x = 7, y = 2 } },
  }),
  goals = {
    { kind = "reach", region = { x = 7, y = 0, height = 3 } },
    function(game)
      return game.round > 12 and "draw"
    end,
  },
  triggers = common.counting {
    {
      on = "interact",
      at = { x = 0, y = 2 },
      run = function(game)
        if game.round > 3 then
          game:finish(game.home)
        end
      end,
    },
  },
}
