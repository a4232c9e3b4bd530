-- Rules for the mod beside this one: stats, statuses, items and abilities of every kind.
sortie.mod { name = "armory", version = "1.2.0", vars = { gold = 0, deeds = {} } }

sortie.stat "might" { default = 2, least = 0, most = 20 }
sortie.stat "luck" { modifiers = { { of = "speed", percent = 15 }, { of = "might", percent = 50 } } }
sortie.slot "back"
sortie.wall "grate" { tall = true, light = 60, shots = 30 }

require "statuses"
require "abilities"
require "items"
require "guns"
require "queries"
sortie.load "weapons.json"

local COSTS = { grass = 1, road = 0.5, mud = 2, water = 2 }

sortie.unit "soldier" {
  hp = 30,
  abilities = { "slash", "shove" },
  mobility = { costs = COSTS },
  modifiers = { { stat = "dodge", of = "luck", percent = 100 } },
  vars = { kills = 0, wounds = {} },
  triggers = {
    {
      on = "death",
      as_other = true,
      run = function(game, event, bearer)
        bearer.vars.kills = bearer.vars.kills + 1
      end,
    },
    {
      on = "hurt",
      run = function(game, event, bearer)
        table.insert(bearer.vars.wounds, event.amount)
        if #bearer.vars.wounds > 3 then
          table.remove(bearer.vars.wounds, 1)
        end
      end,
    },
  },
}
sortie.unit "mage" {
  extends = "soldier",
  speed = 12,
  abilities = { "meteor", "bolt", "breath", "quake", "hex", "mend", "blink", "summon", "dig", "rally" },
  mobility = sortie.mobility { costs = COSTS, diagonals = true, jump = 2, drop = 3 },
}
sortie.unit "harpy" {
  hp = 12,
  move = 6,
  abilities = { "slash" },
  mobility = { kind = "fly", takeoff = 0.5, costs = { grass = 1, road = 1, mud = 1 } },
  drops = { { item = "wings", chance = 50 } },
}
sortie.unit "wisp" {
  hp = 5,
  speed = 7,
  abilities = { "bolt" },
  mobility = { kind = "air", hover = 2, height = 1 },
  aura = { status = "dread", range = 2, affects = "enemy" },
  ai = "wander",
}
sortie.unit "ogre" {
  hp = 28,
  speed = 6,
  size = 2,
  facing = "west",
  abilities = { "shove", "breath" },
  mobility = { costs = COSTS, wade = 2, height = 3 },
  drops = { "potion", { item = "standard" } },
  ai = "guard",
}

sortie.invariant "a wisp's dread lasts only near it"(function(game)
  for _, unit in ipairs(game:units()) do
    local near = false
    for _, enemy in ipairs(unit:enemies()) do
      near = near or (enemy.type == "wisp" and enemy:distance(unit) <= 2)
    end
    assert(near == (unit:status "dread" ~= nil), unit.name)
  end
end)

sortie.invariant "a stat is what its explanation says"(function(game)
  local unit = game.active
  return unit and unit:explain("dodge").value == unit.dodge
end)
