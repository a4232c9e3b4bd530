sortie.mod {
  name = "depot",
  version = "1.0.0",
  title = "The Depot",
  description = "Two squads meet at a depot: guns, cover, overwatch, and walls, crates and a catwalk that break.",
  start = "yard",
}

local blasts = require "sortie.blasts"

sortie.load "weapons.json"

-- The vest stops the first 6 points, and is then gone.
sortie.status "vest" { description = "Stops 6 damage.", ward = { points = 6 } }

local boots = sortie.mobility { costs = { grass = 1, stone = 1, wood = 1 }, jump = 1, drop = 5 }

sortie.unit "trooper" {
  sprite = "gunner",
  hp = 16,
  move = 5,
  mobility = boots,
  abilities = { "rifle", "burst", "keep_watch" },
}
sortie.unit "breacher" {
  extends = "trooper",
  hp = 20,
  abilities = { "shotgun", "stock_blow" },
  counter = "stock_blow",
}
sortie.unit "gunner" { extends = "trooper", move = 4, abilities = { "rifle", "mortar", "smoke_shell" } }

sortie.wall "boards" { tall = true, shots = 50, model = "plank_wall" }

sortie.breakable "boards" { wall = "boards", hp = 8 }
sortie.breakable "sandbags" { wall = "low", hp = 10, armor = 3 }
sortie.breakable "crate" { prop = "crate", hp = 8 }
sortie.breakable "fuel" { prop = "oil_drum", hp = 3 }
sortie.breakable "catwalk" { floor = "wood", hp = 6 }

-- A rule is a trigger that every level has.
sortie.rule "fuel burns" {
  on = "destroy",
  when = function(game, event)
    return event.name == "fuel"
  end,
  run = function(game, event)
    blasts.explode(game, event.at, { blast = 2, damage = { 7, 10 } }, event.source)
  end,
}

local function soldier(name, type, team, x, y)
  return { name = name, type = type, team = team, at = { x = x, y = y }, statuses = { "vest" } }
end

sortie.level "yard" {
  label = "The Depot",
  map = {
    rows = {
      "...._____.....",
      "....________..",
      "..._c___*__c..",
      "...________...",
      "...________...",
      "..c__*___c_...",
      "..________....",
      ".....______...",
    },
    heights = {
      "01234000043210",
      "00000000000000",
      "00000000000000",
      "00000000000000",
      "00000000000000",
      "00000000000000",
      "00000000000000",
      "00000000000000",
    },
    legend = {
      ["_"] = { terrain = "stone" },
      ["c"] = { terrain = "stone", solid = true, model = "crate" },
      ["*"] = { terrain = "stone", solid = true, model = "oil_drum" },
    },
    floors = {
      { x = 5, y = 0, z = 5, terrain = "wood" },
      { x = 6, y = 0, z = 5, terrain = "wood" },
      { x = 7, y = 0, z = 5, terrain = "wood" },
      { x = 8, y = 0, z = 5, terrain = "wood" },
    },
    walls = {
      { x = 3, y = 3, side = "east" },
      { x = 3, y = 4, side = "east" },
      { x = 10, y = 3, side = "west" },
      { x = 10, y = 4, side = "west" },
      { x = 6, y = 5, side = "east", kind = "boards" },
      { x = 6, y = 7, side = "east", kind = "boards" },
    },
  },
  doors = { { name = "gate", at = { x = 6, y = 6 }, side = "east", hp = 6 } },
  units = {
    soldier("Vale", "trooper", "player", 3, 3),
    soldier("Ortiz", "breacher", "player", 1, 6),
    soldier("Kade", "gunner", "player", 3, 4),
    soldier("Sentry", "trooper", "enemy", 12, 4),
    soldier("Bruiser", "breacher", "enemy", 12, 6),
    soldier("Spotter", "gunner", "enemy", 13, 3),
  },
}
