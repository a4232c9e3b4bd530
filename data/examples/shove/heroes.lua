-- Heroes deal no damage. Each moves others in a way of its own.
local compass = require "compass"

sortie.ability "shove" {
  description = "Pushes a neighbour two cells away.",
  effect = function(_, cast)
    cast:push(cast.target, 2)
  end,
}

sortie.ability "hook" {
  description = "Pulls someone in a straight line one cell closer, even across water.",
  range = { 2, 4 },
  missile = "arrow",
  filter = function(_, _, target, from)
    return compass.towards(target.at, from) ~= nil
  end,
  effect = function(_, cast)
    cast:push(cast.target, 1, compass.towards(cast.at, cast.from))
  end,
}

sortie.ability "gust" {
  description = "Pushes all who are beside a cell one cell away from it.",
  target = "cell",
  range = 3,
  line = "none",
  motion = "cast",
  area = { shape = "cross", size = 1 },
  effect = function(_, cast)
    cast:particles("dust", cast.at, { count = 30 })
    for _, unit in ipairs(cast.targets) do
      local side = compass.towards(cast.at, unit == cast.user and cast.from or unit.at)
      if side then
        cast:push(unit, 1, side)
      end
    end
  end,
}

sortie.unit "ram" { extends = "piece", sprite = "knight", hp = 2, move = 3, abilities = { "shove" } }
sortie.unit "angler" { extends = "piece", sprite = "lancer", hp = 2, move = 3, abilities = { "hook" } }
sortie.unit "witch" { extends = "piece", sprite = "mage", hp = 1, move = 2, abilities = { "gust" } }
