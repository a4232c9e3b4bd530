local LAND = { grass = 1, road = 1, stone = 1, wood = 1, sand = 1, water = 2 }

local on_foot = sortie.mobility { costs = LAND, jump = 1, drop = 3 }
local nimble = sortie.mobility { costs = LAND, jump = 2, drop = 4 }
local winged = sortie.mobility { kind = "fly", costs = LAND, jump = 1, drop = 3 }
local floating = sortie.mobility { kind = "air" }

sortie.unit "knight" {
  sprite = "knight",
  hp = 36,
  speed = 9,
  move = 4,
  defense = 1,
  mobility = on_foot,
  abilities = { "strike", "shove" },
  counter = "riposte",
}

sortie.unit "archer" {
  sprite = "archer",
  hp = 22,
  speed = 11,
  move = 4,
  mobility = nimble,
  abilities = { "shoot", "pin" },
}

sortie.unit "valkyrie" {
  sprite = "valkyrie",
  hp = 26,
  speed = 12,
  move = 6,
  dodge = 10,
  mobility = winged,
  abilities = { "lance" },
}

sortie.unit "wisp" {
  sprite = "wisp",
  hp = 16,
  speed = 13,
  move = 4,
  dodge = 20,
  mobility = floating,
  abilities = { "spark" },
}

sortie.unit "cleric" {
  sprite = "cleric",
  hp = 26,
  speed = 10,
  move = 4,
  mobility = on_foot,
  abilities = { "spark", "mend" },
}

sortie.unit "mage" {
  sprite = "mage",
  hp = 20,
  speed = 9,
  move = 3,
  mobility = on_foot,
  abilities = { "spark", "fireball" },
}
