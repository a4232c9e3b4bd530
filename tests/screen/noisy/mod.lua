-- `hum` is half a second at 500 Hz, and `ping` a fifth of one at 1,000 Hz.
sortie.mod { name = "noisy", version = "1.0.0", start = "yard" }

sortie.ability "jab" { target = "enemy", damage = 5 }
sortie.ability "chime" { range = 9, damage = 1, sound = "ping", hit_sound = "hum" }
sortie.ability "burst" { target = "enemy", range = 9, shots = 3, damage = 1, missile = "bullet" }
sortie.unit "squire" { hp = 20, move = 9, sight = 2, abilities = { "jab", "chime", "burst" } }
sortie.unit "ghost" { extends = "squire", sounds = { step = "wings", hurt = "status", death = "teleport" } }

local function at(x, y)
  return { x = x, y = y }
end

local hero = { name = "hero", type = "squire", team = "player", at = at(0, 0) }
local rival = { name = "rival", type = "ghost", team = "enemy", at = at(5, 0), hp = 5, ai = "seek" }
local road = { rows = { ".............." } }

sortie.level "yard" { map = road, units = { hero, rival } }
sortie.level "hall" { map = road, units = { hero } }
sortie.level "temple" { map = road, units = { hero, rival }, music = "title", battle_music = "hum" }

sortie.level "trail" {
  explore = true,
  map = road,
  units = { hero, { name = "rival", type = "ghost", team = "enemy", at = at(13, 0) } },
}

sortie.level "moor" {
  map = road,
  fog = true,
  units = { hero, { name = "rival", type = "ghost", team = "enemy", at = at(13, 0) } },
  triggers = {
    {
      on = "enter",
      at = at(1, 0),
      run = function(game)
        game:sound("lock", { at = "rival" })
        game:sound("crash", { at = at(12, 0) })
        game:sound("pickup", { at = "hero" })
        game:sound("blast")
        game:music("hum")
      end,
    },
    {
      on = "enter",
      at = at(2, 0),
      run = function(game)
        game:music()
      end,
    },
  },
}
