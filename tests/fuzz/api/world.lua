-- The definitions that calls are made on. `meddle` is called from every kind of handler.
return function(meddle)
  sortie.event "bell"
  sortie.status "haste" { duration = 1, modifiers = { { stat = "speed", percent = 50 } } }
  sortie.item "boots" { slot = "feet", mobility = { kind = "air" } }
  sortie.item "potion" { use = { healing = 3 } }
  sortie.pickup "tonic" {}
  sortie.body "ball" {}
  sortie.ability "jab" { damage = 9 }
  sortie.ability "lob" { target = "cell", range = 6, arc = true, blast = 1, damage = 4 }
  sortie.ability "rifle" { range = 6, shots = 1, damage = 3, magazine = 2 }
  sortie.ability "blast" { range = 9, effect = meddle }
  sortie.scene("chat", meddle)
  sortie.ai("meddler", meddle)
  sortie.unit "squire" { hp = 20, abilities = { "jab", "blast", "lob", "rifle" } }
  sortie.unit "ogre" { size = 2, abilities = { "jab" } }
  sortie.unit "bat" { mobility = { kind = "fly" }, abilities = { "blast" } }
  local map = {
    rows = { "...~...", "...~...", ".#.~...", "......." },
    floors = { { x = 3, y = 1, z = 5 } },
    walls = { { x = 1, y = 1, side = "west" } },
  }
  local units = {
    { name = "hero", type = "squire", team = "player", at = { x = 0, y = 0 } },
    { name = "rival", type = "squire", team = "enemy", at = { x = 1, y = 0 }, ai = "meddler" },
    { name = "ogre", type = "ogre", team = "enemy", at = { x = 4, y = 0 } },
    { name = "bat", type = "bat", team = "player", at = { x = 0, y = 3 } },
  }
  sortie.level "yard" {
    map = map,
    units = units,
    turn_limit = 4,
    next = "hall",
    entries = { { name = "door", at = { x = 0, y = 1 } } },
    doors = { { name = "gate", at = { x = 0, y = 0 }, side = "south" } },
    platforms = { { name = "lift", at = { x = 2, y = 1 }, to_z = 5 } },
    bodies = { { name = "ball", type = "ball", at = { x = 2, y = 3 } } },
    lights = { { name = "lamp", at = { x = 2, y = 0 } } },
    triggers = { { on = "enter", run = meddle }, { on = "bell", run = meddle } },
  }
  sortie.level "mist" { extends = "yard", fog = true, turns = "phases", ambient = 50 }
  sortie.level "hall" { extends = "yard", explore = true, remembered = true }
end
