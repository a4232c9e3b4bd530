-- What the objects of the seeds name.
local on_foot = { costs = { grass = 1, road = 1, wood = 1, stone = 1 } }

sortie.load "barn_door.json"
sortie.ability "stab" { target = "enemy", damage = { 4, 7 } }
sortie.item "key" { sprite = "coin" }
sortie.body "ball" {}
sortie.unit "scout" { hp = 24, mobility = on_foot, abilities = { "stab" } }
sortie.unit "thief" { hp = 10, mobility = on_foot, abilities = { "stab" }, ai = "guard" }
