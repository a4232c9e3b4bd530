-- The name is no file name, which saves have to cope with.
sortie.mod { name = "../Screen tests", version = "1.0.0", start = "yard" }

sortie.ability "jab" {
  target = "enemy",
  effect = function(_, cast)
    cast:hurt(cast.target, 5)
  end,
}

sortie.ability "hex" {
  range = 9,
  effect = function()
    error("no such spell")
  end,
}

sortie.ability "soothe" { target = "any", range = 9, healing = 3 }

sortie.item "boots" { slot = "feet", modifiers = { { stat = "move", add = 2 } } }
sortie.item "salve" { use = { target = "self", healing = 6 } }

sortie.unit "squire" { hp = 20, speed = 10, move = 4, abilities = { "jab" } }
sortie.unit "witch" { extends = "squire", abilities = { "soothe", "hex" } }

local field = sortie.map { rows = { "......", "......", "......" } }

local function at(x, y)
  return { x = x, y = y }
end

local hero = { name = "hero", type = "squire", team = "player", at = at(0, 0) }
local rival = { name = "rival", type = "squire", team = "enemy", at = at(4, 0), hp = 10, ai = "seek" }

sortie.level "yard" { map = field, units = { hero, rival }, next = "ranks" }

sortie.level "ranks" {
  map = field,
  turns = "phases",
  undo = "never",
  units = { hero, { name = "second", type = "squire", team = "player", at = at(0, 2) }, rival },
}

sortie.level "store" {
  map = sortie.map { rows = { ".#....", "......", "......" } },
  units = {
    { name = "hero", type = "squire", team = "player", at = at(0, 0), hp = 12, items = { "boots", "salve" } },
  },
  exits = { { at = at(3, 2), to = "yard" } },
  triggers = {
    {
      on = "interact",
      at = at(1, 0),
      run = function(_, event)
        event.unit:heal(1)
      end,
    },
    {
      on = "level_start",
      run = function(game)
        game:talk("Keeper", "Buying?", { "Yes", "No" })
      end,
    },
  },
}

sortie.level "gate" {
  map = field,
  units = { hero, rival },
  triggers = {
    {
      on = "level_start",
      scene = function(game, scene)
        local sentry = game:spawn { name = "sentry", type = "squire", team = "enemy", at = at(5, 2) }
        scene:say(sentry, "Halt!")
        local answer = scene:ask(sentry, "Friend or foe?", { "Friend", "Foe" })
        scene:walk(sentry, at(4, 2))
        scene:say(sentry, answer == "Foe" and "Then fight." or "Pass.")
      end,
    },
  },
}

sortie.level "flawed" {
  map = field,
  units = {
    { name = "hero", type = "witch", team = "player", at = at(0, 0) },
    {
      name = "rival",
      type = "squire",
      team = "enemy",
      at = at(4, 0),
      ai = function()
        error("lost in thought")
      end,
    },
  },
  triggers = {
    {
      on = "enter",
      at = at(2, 0),
      run = function(game)
        game.vars.steps = game.vars.steps + 1
      end,
    },
  },
}

local loft = {}
for cell = 0, 8 do
  loft[cell + 1] = { x = cell % 3, y = cell // 3, z = 6 }
end

sortie.level "barn" {
  map = sortie.map { rows = { "......", "......", "......" }, floors = loft, projection = { angle = 10 } },
  projection = { angle = 0, aspect = 1, step = 3 },
  units = { hero, rival },
}

sortie.body "crate" { shape = "box", mass = 8 }
sortie.body "grenade" {}
sortie.ability "lob" { throws = "grenade", range = 8, blast = 1, damage = 4 }
sortie.unit "grenadier" { extends = "squire", abilities = { "lob" } }

sortie.level "depot" {
  map = {
    rows = { ".........", "......x..", "..x......", "....~~...", "....~~.x." },
    legend = { x = { body = "crate" } },
    heights = { "000000000", "000000000", "000000000", "000000022", "000000022" },
    walls = { { x = 3, y = 1, side = "east", tall = true } },
  },
  bodies = { { type = "crate", at = at(7, 4) }, { type = "crate", at = at(4, 4) } },
  units = {
    { name = "hero", type = "grenadier", team = "player", at = at(0, 1) },
    { name = "rival", type = "squire", team = "enemy", at = at(5, 0) },
  },
}

sortie.item "latchkey" {}

sortie.level "porch" {
  map = field,
  units = {
    { name = "hero", type = "squire", team = "player", at = at(1, 0), items = { "latchkey" } },
    { name = "rival", type = "squire", team = "enemy", at = at(5, 2) },
  },
  doors = {
    { at = at(1, 0), side = "east", key = "latchkey" },
    { at = at(0, 2), side = "east", state = "locked", label = "Vault" },
  },
  platforms = { { at = at(3, 2), to_z = 3 } },
}

sortie.level "muster" {
  map = field,
  units = { hero, rival },
  triggers = {
    {
      on = "level_start",
      scene = function(game, scene)
        local place = scene:ask_where(nil, "Where?", { "Here" }, { at(2, 1), at(3, 1) })
        if place ~= "Here" then
          game:unit("hero"):teleport(place)
        end
      end,
    },
  },
}

require "fog"
require "hud"
require "plain"
require "exploring"
