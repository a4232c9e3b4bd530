local mobilities = require "rules.mobilities"
local shop = require "sortie.party.shop"

---Defines a piece of equipment that adds to stats.
---@param name string
---@param fields table
---@param adds table<string, integer>
local function gear(name, fields, adds)
  fields.modifiers = {}
  for stat, amount in pairs(adds) do
    table.insert(fields.modifiers, { stat = stat, add = amount })
  end
  sortie.item(name, fields)
end

sortie.item "potion" {
  description = "Restores 16 health.",
  use = { healing = 16, time = 10 },
  data = { price = 15 },
}

sortie.item "bomb" {
  description = "Thrown once. Bursts for 10 to 14.",
  sprite = "grenade",
  use = { target = "cell", throws = "grenade", range = { 2, 5 }, blast = 1, damage = { 10, 14 } },
  data = { price = 25 },
}

sortie.item "smoke_pot" {
  description = "Thrown once. Muskets cannot see through it.",
  sprite = "grenade",
  use = { target = "cell", throws = "grenade", range = 5, smoke = 2 },
  data = { price = 15 },
}

gear(
  "steel_sword",
  { description = "+2 attack, for Brenna.", slot = "weapon", data = { price = 60, fits = { "knight" } } },
  { attack = 2 }
)
gear("yew_bow", {
  description = "+1 attack, +10 aim, for Tam.",
  slot = "weapon",
  data = { price = 55, fits = { "archer" } },
}, { attack = 1, aim = 10 })
gear("letter_opener", {
  description = "+2 attack, for Isolde. Six feet long.",
  slot = "weapon",
  data = { price = 60, fits = { "valkyrie" } },
}, { attack = 2 })
gear("tuning_fork", {
  description = "+2 attack, for those who throw sparks.",
  slot = "weapon",
  data = { price = 45, fits = { "cleric", "wisp" } },
}, { attack = 2 })
gear("rifled_barrel", {
  description = "+1 attack, +10 aim, for a musket.",
  slot = "weapon",
  data = { price = 70, fits = { "gunner" } },
}, { attack = 1, aim = 10 })

gear("quilted_coat", { description = "+6 health.", slot = "armor", data = { price = 40 } }, { hp = 6 })
gear("mail_shirt", {
  description = "+2 defense, -1 speed.",
  slot = "armor",
  data = { price = 90, fits = { "knight", "cleric", "gunner" } },
}, { defense = 2, speed = -1 })

gear("good_boots", { description = "+1 move.", slot = "feet", data = { price = 50 } }, { move = 1 })
gear("whetstone", { description = "+1 attack.", slot = "charm" }, { attack = 1 })
gear(
  "lucky_penny",
  { description = "+10 aim, +10 dodge.", slot = "charm", sprite = "gem" },
  { aim = 10, dodge = 10 }
)

sortie.item "lantern" {
  description = "Lights its bearer's way at night.",
  slot = "charm",
  light = { radius = 3, color = "#ffc070" },
  data = { price = 30 },
}

sortie.slot "back"

gear("feather_cloak", {
  description = "Its wearer flies, and has +1 move.",
  slot = "back",
  mobility = mobilities.winged,
  data = { fits = { "knight", "archer", "cleric", "gunner" } },
}, { move = 1 })

sortie.pickup "purse" {
  description = "Holds 15 gold.",
  sprite = "coin",
  when = function(game, unit)
    return unit.team == game.home
  end,
  take = function(game, unit)
    shop.earn(game, 15)
    game:float("15 gold", unit, { color = "#ffd860" })
  end,
}
