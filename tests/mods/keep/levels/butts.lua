-- A night fight with guns, grenades and things that break.
local common = require "common"

sortie.body "keg" { shape = "box", mass = 8 }
sortie.body "ball" { size = 0.5, bounce = 80 }
sortie.item "grenade" { use = { throws = "ball", range = 5, area = { size = 1 }, damage = 3, push = 1 } }
sortie.breakable "bale" { solid = "straw", hp = 2, leaves = "grass" }

local function gunner(team, x, y)
  return {
    type = "gunner",
    team = team,
    at = { x = x, y = y },
    items = { "grenade" },
    statuses = { "barrier" },
  }
end

sortie.level "butts" {
  map = {
    rows = { ".......", "...b...", "...#...", "...b...", "......." },
    heights = { "0000044", "0000033", "0000022", "0000011", "0000000" },
    legend = { b = { terrain = "straw", solid = true } },
  },
  fog = true,
  ambient = 60,
  units = common.party_and({ x = 0, y = 0 }, { x = 0, y = 1 }, {
    gunner("player", 1, 2),
    gunner("enemy", 5, 0),
    gunner("enemy", 5, 3),
  }),
  bodies = { { type = "keg", at = { x = 2, y = 0 } }, { type = "keg", at = { x = 4, y = 4 } } },
  triggers = common.counting {
    {
      on = "body_enter",
      region = { x = 2, y = 0, width = 3, height = 5 },
      run = function(game, event)
        game:add_light { name = "flare", at = event.at, radius = 3 }
        game:particles("fire", event.at)
      end,
    },
  },
}
