-- The foes that several battles share, or that need no rules of their own. Maps give each its `level`.
local growth = require("sortie.party.experience").growth
local mobilities = require "rules.mobilities"

---Defines a foe that is on foot and grows at the usual rate, unless its fields say otherwise.
---@param name string
---@param fields table
local function foe(name, fields)
  fields.mobility = fields.mobility or mobilities.on_foot
  fields.data = fields.data or { worth = 12 }
  fields.modifiers = growth { hp = 200, attack = 50 }
  sortie.unit(name, fields)
end

sortie.ability "cudgel" { description = "A plain blow.", extends = "strike", damage = { 5, 8 } }
sortie.ability "bite" { description = "Quick and shallow.", extends = "strike", damage = { 4, 6 } }
sortie.ability "pike" {
  description = "Reaches two steps.",
  extends = "strike",
  range = 2,
  damage = { 6, 9 },
  motion = "strike",
}
sortie.ability "knife" {
  description = "Wild from the front, and sure from behind.",
  extends = "strike",
  damage = { 8, 11 },
  accuracy = 68,
}
sortie.ability "barge" {
  description = "Drives the target back a step, or over an edge.",
  extends = "cudgel",
  damage = { 4, 6 },
  push = 1,
}
sortie.ability "sling" {
  description = "A stone, lobbed over cover.",
  target = "enemy",
  range = { 2, 5 },
  arc = true,
  damage = { 3, 6 },
  accuracy = 72,
  missile = "boulder",
}

foe("bailiff", {
  description = "Slow and steady.",
  sprite = "soldier",
  hp = 16,
  speed = 9,
  abilities = { "cudgel" },
  ai = "seek",
})
foe("hound", {
  description = "Fast and frail.",
  sprite = "wolf",
  hp = 11,
  speed = 12,
  move = 5,
  abilities = { "bite" },
  ai = "seek",
})
foe(
  "sentry",
  { description = "Helpless against someone alongside.", sprite = "archer", hp = 13, abilities = { "shoot" } }
)
foe("sergeant", {
  label = "Toll sergeant",
  description = "Armoured, and strikes back.",
  sprite = "knight",
  hp = 26,
  speed = 8,
  defense = 1,
  abilities = { "strike", "shove" },
  counter = "riposte",
  data = { worth = 18 },
})
foe("harrier", {
  description = "Flies at whoever is weakest.",
  sprite = "valkyrie",
  hp = 17,
  speed = 11,
  move = 5,
  mobility = mobilities.winged,
  abilities = { "lance" },
})
foe("pikeman", {
  description = "Strikes from two steps away.",
  sprite = "lancer",
  hp = 20,
  speed = 9,
  defense = 1,
  abilities = { "pike" },
})
foe("footpad", {
  description = "Goes for backs.",
  sprite = "rogue",
  hp = 14,
  speed = 12,
  move = 5,
  dodge = 15,
  mobility = mobilities.nimble,
  abilities = { "knife" },
})
foe("clerk", {
  description = "Heals the others.",
  sprite = "cleric",
  hp = 12,
  speed = 9,
  abilities = { "spark", "mend" },
})
foe("assessor", {
  description = "Burns those who bunch together.",
  sprite = "mage",
  hp = 24,
  speed = 9,
  move = 3,
  abilities = { "spark", "fireball" },
  data = { worth = 24 },
})

foe("goblin", {
  description = "Shoves people off ledges.",
  sprite = "goblin",
  hp = 13,
  mobility = mobilities.nimble,
  abilities = { "barge" },
})
foe("slinger", {
  description = "Lobs stones from above.",
  sprite = "goblin",
  hp = 8,
  speed = 9,
  mobility = mobilities.nimble,
  abilities = { "sling" },
})
foe("drake", {
  description = "Flies, and bites hard.",
  sprite = "drake",
  hp = 20,
  move = 5,
  mobility = mobilities.winged,
  abilities = { "lance" },
  data = { worth = 18 },
})
foe("slime", {
  description = "Eats cabbages.",
  sprite = "slime",
  hp = 10,
  speed = 8,
  move = 3,
  abilities = { "bite" },
  ai = "seek",
  data = { worth = 6 },
})

foe("musketeer", {
  description = "Deadly in the open.",
  sprite = "gunner",
  hp = 12,
  speed = 9,
  abilities = { "musket", "keep_watch" },
})
foe("grenadier", {
  description = "Blasts people out of cover.",
  sprite = "soldier",
  hp = 14,
  speed = 9,
  abilities = { "grenade", "cudgel" },
})

return foe
