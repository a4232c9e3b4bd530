sortie.item "potion" { use = { healing = 8 }, sprite = "potion" }
sortie.item "feather" { use = { status = "floating" } }
sortie.item "philter" { use = { range = 3, target = "enemy", status = "charmed" } }
sortie.item "bomb" {
  use = { range = 3, target = "cell", area = { size = 1 }, damage = 4, push = 1, charge = 40 },
}
sortie.item "wings" { slot = "back", mobility = { kind = "fly", costs = { grass = 1, road = 1, mud = 1 } } }
sortie.item "cloud_boots" { slot = "feet", mobility = { kind = "air" } }
sortie.item "flippers" {
  slot = "feet",
  mobility = { swim = true, costs = { grass = 2, road = 2, mud = 2, water = 1 } },
}
sortie.item "standard" { aura = { status = "inspired", range = 1 } }
sortie.item "phoenix_charm" {
  slot = "charm",
  modifiers = { { stat = "hp", add = 4 } },
  triggers = {
    {
      on = "hurt",
      when = function(game, event, bearer)
        return bearer.alive and bearer.hp < 8
      end,
      run = function(game, event, bearer)
        bearer:heal(20)
        bearer:take "phoenix_charm"
      end,
    },
  },
}

sortie.pickup "coin" {
  sprite = "coin",
  when = function(game, unit)
    return unit.team == game.home
  end,
  take = function(game, unit, at)
    game.campaign.gold = game.campaign.gold + 1
    game.campaign.deeds[#game.campaign.deeds + 1] =
      { who = unit.name, x = at.x, share = 1 / game.campaign.gold }
    game:place_pickup "coin"
  end,
}
