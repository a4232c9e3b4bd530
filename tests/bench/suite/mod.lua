-- A small mod with many tests, for timing `sortie test`.
sortie.mod { name = "suite", version = "1.0.0" }

sortie.ability "jab" { damage = { 2, 6 } }
sortie.unit "squire" { hp = 20, abilities = { "jab" } }

sortie.level "yard" {
  map = { rows = { "........", "..##..~.", "........" } },
  units = {
    { name = "hero", type = "squire", team = "player", at = { x = 0, y = 0 } },
    { name = "rival", type = "squire", team = "enemy", at = { x = 4, y = 0 } },
  },
}
