-- The party and the villagers. What a hero learns is a lasting status.
local growth = require("sortie.party.experience").growth
local mobilities = require "rules.mobilities"
require "rules.tactics"

for _, ability in ipairs { "whirl", "handbell", "evensong", "swoop", "fire_arrow", "keep_watch" } do
  local fields = sortie.definition("ability", ability) --[[@as table]]
  sortie.status(ability, { label = fields.label, description = fields.description, abilities = { ability } })
end

sortie.status "sheltered" { description = "+1 defense.", modifiers = { { stat = "defense", add = 1 } } }
sortie.status "bulwark" {
  description = "She and the friends beside her have +1 defense.",
  aura = { status = "sheltered" },
}

sortie.unit "knight" {
  label = "Constable",
  sprite = "knight",
  ai = "hero",
  hp = 33,
  speed = 9,
  defense = 1,
  mobility = mobilities.on_foot,
  abilities = { "strike", "shove" },
  counter = "riposte",
  modifiers = growth { hp = 300, attack = 50 },
  data = { learns = { [3] = "whirl", [6] = "bulwark" } },
}

sortie.unit "archer" {
  label = "Poacher",
  sprite = "archer",
  ai = "hero",
  hp = 22,
  speed = 11,
  mobility = mobilities.nimble,
  abilities = { "shoot", "pin" },
  modifiers = growth { hp = 200, attack = 70, aim = 100 },
  data = { learns = { [3] = "keep_watch", [5] = "fire_arrow" } },
}

sortie.unit "cleric" {
  label = "Bell-ringer",
  sprite = "cleric",
  ai = "hero",
  hp = 24,
  mobility = mobilities.on_foot,
  abilities = { "spark", "mend" },
  modifiers = growth { hp = 200, attack = 50 },
  data = { learns = { [2] = "handbell", [5] = "evensong" } },
}

sortie.unit "valkyrie" {
  label = "Postwoman",
  sprite = "valkyrie",
  ai = "hero",
  hp = 24,
  speed = 12,
  move = 6,
  dodge = 10,
  mobility = mobilities.winged,
  abilities = { "lance" },
  modifiers = growth { hp = 200, attack = 50 },
  data = { learns = { [3] = "swoop" } },
}

sortie.unit "wisp" {
  label = "Marsh light",
  sprite = "wisp",
  ai = "hero",
  hp = 15,
  speed = 12,
  dodge = 20,
  mobility = mobilities.floating,
  abilities = { "spark", "flare" },
  light = { radius = 4, color = "#a0e0ff" },
  modifiers = growth { hp = 150, attack = 40 },
}

sortie.unit "gunner" {
  label = "Sergeant",
  sprite = "gunner",
  hp = 24,
  mobility = mobilities.on_foot,
  abilities = { "musket", "grenade", "keep_watch" },
  modifiers = growth { hp = 200, attack = 40 },
  data = { worth = 18 },
}

for _, name in ipairs { "elder", "shopkeeper", "villager" } do
  sortie.unit(name, { sprite = name, mobility = mobilities.on_foot })
end

sortie.unit "child" {
  sprite = "child",
  hp = 30,
  dodge = 20,
  mobility = mobilities.on_foot,
  ai = "retaliate",
  move = 0,
}
