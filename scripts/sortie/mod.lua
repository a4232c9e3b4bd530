-- The stock library. It loads before every mod, and uses only the API that mods have.
sortie.mod { name = "sortie", version = "1.0.0" }

sortie.stat "hp" { label = "HP", default = 10, least = 1 }
sortie.stat "speed" { default = 10, least = 1, most = 100000 }
sortie.stat "move" { default = 4, least = 0, most = 1000000 }
sortie.stat "sight" { description = "How far it sees under fog.", default = 8, least = 0, most = 2048 }
sortie.stat "attack" { description = "Added to the damage that it deals." }
sortie.stat "defense" { description = "Taken off the damage that it suffers." }
sortie.stat "aim" { description = "Added to its chance to hit." }
sortie.stat "dodge" { description = "Taken off the chance to hit it." }

sortie.team "player" { color = "#3a68d0" }
sortie.team "enemy" { color = "#cf3a36" }
sortie.team "ally" { color = "#3f9e58", allies = { "player" } }
sortie.team "neutral" { color = "#b8a77c", neutral = true }

for _, slot in ipairs { "weapon", "armor", "head", "feet", "charm" } do
  sortie.slot(slot)
end

require "sortie.goals"
require "sortie.arms"
require "sortie.particles"
sortie.effect("stock", require("sortie.combat").effect)
sortie.effect("stock_weapon", require("sortie.weapons").effect)

local ai = require "sortie.ai"
sortie.ai("wander", ai.wander)
sortie.ai("seek", ai.seek)
sortie.ai("guard", ai.guard)
sortie.ai("retaliate", ai.retaliate)

local stock = require "sortie.ai.stock"
for _, name in ipairs { "tactician", "patrol", "flee", "shoot_back", "heal", "go_for_goal" } do
  sortie.ai(name, stock[name])
end
