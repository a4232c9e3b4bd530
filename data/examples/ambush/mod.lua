local story = "Two friends take a wood road. Bandits want a toll, and their chief waits in the camp beyond."
sortie.mod { name = "ambush", version = "1.0.0", title = "The Ambush", description = story, start = "road" }

-- With no `effect`, the stock rules read these numbers. Height and flanking count.
sortie.ability "slash" { target = "enemy", damage = { 6, 9 }, accuracy = 85 }
sortie.ability "shoot" { target = "enemy", range = { 2, 4 }, damage = { 4, 7 }, accuracy = 80 }
sortie.item "potion" { sprite = "potion", description = "Restores 15 health.", use = { healing = 15 } }

sortie.unit "fighter" { sprite = "knight", hp = 30, abilities = { "slash" } }
sortie.unit "archer" { sprite = "archer", hp = 18, speed = 12, abilities = { "shoot" } }

local function ambush(game, event)
  event.unit:stop() -- The move ends here, however far it was meant to go.
  game:spawn { name = "Rook", type = "fighter", team = "enemy", at = { x = 7, y = 2 }, hp = 16 }
  game:spawn { name = "Wren", type = "archer", team = "enemy", at = { x = 6, y = 0 }, hp = 10 }
end

-- A scene is straight-line Lua. The game can be saved, or the move undone, at its question.
local function toll(game, scene)
  local choices = { "Draw steel", scene.unit:has("potion") and "Pay" }
  if scene:ask("Rook", "This road has a toll. A potion will do.", choices) == "Pay" then
    scene.unit:take("potion")
    scene:say("Rook", "Wise. Wren, run and tell the chief.")
    game:unit("Rook"):remove()
    game:unit("Wren"):remove()
    game.campaign.paid = true -- Unlike `game.vars`, this lasts into the next level.
  end
end

sortie.level "road" {
  map = {
    rows = { "T..T....TT", "T........T", ".........>", "T.!...T..T", "TT..~~~.TT" },
    heights = { "1111122211", "0000011100", "0000000000", "0000000000", "0000000000" },
    legend = {
      ["T"] = { solid = true, model = "tree" },
      ["!"] = { item = "potion" },
      [">"] = { exit = { to = "camp" } },
    },
  },
  units = {
    { name = "Ada", type = "fighter", team = "player", at = { x = 1, y = 2 } },
    { name = "Finn", type = "archer", team = "player", at = { x = 0, y = 2 } },
  },
  triggers = {
    { on = "enter", region = { x = 4, y = 0, height = 4 }, once = true, run = ambush, scene = toll },
  },
}

local function greet(game)
  if game.campaign.paid then
    game:spawn { name = "Wren", type = "archer", team = "enemy", at = { x = 7, y = 1 }, hp = 10 }
  end
  game:talk(
    "Chief",
    game.campaign.paid and "You paid, so you have more. Get them, Wren!" or "You did not pay!"
  )
end

sortie.level "camp" {
  map = {
    rows = { "T......T", "....*...", "........", "T......T" },
    heights = { "00000122", "00000122", "00000011", "00000000" },
    legend = { ["T"] = { solid = true, model = "pine" }, ["*"] = { solid = true, model = "brazier" } },
  },
  units = {
    -- Those who come by the road arrive at these places, with their wounds and their items.
    { name = "Ada", type = "fighter", team = "player", at = { x = 1, y = 2 } },
    { name = "Finn", type = "archer", team = "player", at = { x = 0, y = 2 } },
    { name = "Chief", type = "fighter", team = "enemy", at = { x = 6, y = 1 }, hp = 28 },
  },
  triggers = { { on = "level_start", run = greet } },
}
