-- Opts into all of sortie.party.
sortie.mod { name = "company", vars = { gold = 30, home = "camp" } }

local deployment = require "sortie.party.deployment"
local experience = require "sortie.party.experience"
local shop = require "sortie.party.shop"
require "sortie.party.recovery"

sortie.ability "jab" { damage = 50 }
sortie.status "veteran" {}
sortie.status "sore" { duration = 9 }
sortie.unit "squire" {
  hp = 10,
  abilities = { "jab" },
  modifiers = experience.growth { hp = 200 },
  data = { learns = { [3] = "veteran" }, worth = 40 },
}
sortie.unit "page" { extends = "squire" }

sortie.item "stick" { slot = "weapon", data = { price = 10 } }
sortie.item "sword" { slot = "weapon", data = { price = 20, fits = { "squire" } } }
sortie.item "bread" { use = { healing = 2 }, data = { price = 3 } }
sortie.item "heirloom" {}

local LEGEND = {
  A = { unit = { name = "ann", type = "squire", team = "player" } },
  B = { unit = { name = "bo", type = "page", team = "player" } },
  C = { unit = { name = "cy", type = "squire", team = "player" } },
  g = { unit = { name = "guide", type = "page", team = "player", guest = true } },
  m = { unit = { name = "merchant", type = "page", team = "neutral" } },
  r = { unit = { name = "rat", type = "page", team = "enemy" } },
}

sortie.level "camp" {
  explore = true,
  map = { rows = { "CBA.m", "....." }, legend = LEGEND },
  triggers = {
    {
      on = "interact",
      unit = "merchant",
      run = function(game)
        shop.open(game, "Stall", { "stick", "sword", "bread" })
      end,
    },
  },
}

sortie.level "field" {
  map = { rows = { "Ar...", "..B.C", ".....", "....g" }, legend = LEGEND },
  data = { gold = 7, experience = 30 },
  goals = { { kind = "rout" } },
  exits = { { at = { x = 0, y = 3 }, to = "camp" } },
  next = "camp",
  triggers = {
    {
      on = "level_start",
      run = function(game)
        local places = { { x = 0, y = 0 }, { x = 0, y = 1 }, { x = 0, y = 2 } }
        deployment.begin(game, { places = places, most = 2, required = { "ann" } })
      end,
    },
  },
}

sortie.invariant("gold is never owed", function(game)
  return game.campaign.gold >= 0
end)
