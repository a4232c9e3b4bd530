-- These take the place of the stock rules. Nothing in this mod rolls dice or reads attack, defense or aim.

-- A rule's `harm` only reads, so the forecast shows a drowning or a collision before it happens.
sortie.rule "fall" {
  on = "fall",
  override = true,
  harm = function(game, event)
    return game.map:ground(event.at).terrain == "water" and event.unit.hp or 0
  end,
}

sortie.rule "bump" {
  on = "bump",
  override = true,
  harm = function()
    return 1
  end,
}

sortie.breakable "haystack" { prop = "haystack", hp = 1 }

sortie.rule "a loss ends the puzzle" {
  on = "death",
  team = "player",
  priority = 1,
  run = function(game)
    game:finish "enemy"
  end,
}

sortie.goal "harvest" {
  winnable = false,
  on = { "destroy" },
  describe = function()
    return "Lose no hero and no haystack"
  end,
  judge = function()
    return "enemy"
  end,
}

sortie.goal "deadline" {
  needs = { "rounds" },
  winnable = false,
  on = { "round_end" },
  describe = function(goal)
    return sortie.plural("You have %d round", "You have %d rounds", goal.rounds)
  end,
  judge = function(game, goal)
    return game.round >= goal.rounds and #game:units "enemy" > 0 and "enemy" or nil
  end,
}

-- A shove ends only where a unit could stand, so water has a cost, but one that no move can pay.
sortie.unit "piece" { mobility = { costs = { grass = 1, sand = 1, water = 99 } } }
