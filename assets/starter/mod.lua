sortie.mod { name = "starter", version = "0.1.0" }

sortie.status "poisoned" {
  description = "Loses 2 health as each turn starts.",
  duration = 3,
  tick = function(_, unit, source)
    unit:hurt(2, source)
  end,
}

sortie.ability "slash" { target = "enemy", damage = { 5, 8 }, accuracy = 90 }
sortie.ability "shoot" { target = "enemy", range = { 2, 5 }, damage = { 3, 6 }, accuracy = 80 }
sortie.ability "bite" { target = "enemy", damage = { 2, 4 }, accuracy = 80, status = "poisoned" }

-- What a step costs on each terrain. Water and lava are left out, so these units go round them.
-- A unit with no `mobility` walks only on grass.
local on_foot = {
  costs = {
    grass = 1,
    dirt = 1,
    road = 1,
    sand = 1,
    stone = 1,
    rock = 1,
    ice = 1,
    wood = 1,
    carpet = 1,
    stairs = 1,
    roof = 1,
    forest = 2,
    mud = 2,
    snow = 2,
  },
}

sortie.unit "knight" { sprite = "knight", hp = 26, mobility = on_foot, abilities = { "slash" } }
sortie.unit "archer" { sprite = "archer", hp = 16, mobility = on_foot, abilities = { "shoot" } }
sortie.unit "wolf" { sprite = "wolf", hp = 10, move = 5, mobility = on_foot, abilities = { "bite" } }

-- The map places the units. Its rectangle named "hilltop" runs the handler of that name.
sortie.level "meadow" {
  map = "maps/meadow.tmx",
  handlers = {
    hilltop = function(game, event)
      game:talk(event.unit, "I can see the whole meadow from here.")
    end,
  },
}
