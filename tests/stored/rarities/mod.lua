-- What a save can hold, but random play of tests/mods does not come to. make.lua writes the saves.
sortie.mod { name = "rarities", version = "1.0.0" }

sortie.unit "pilgrim" {}

local function asks(text)
  return function(_, scene)
    scene:ask("Ada", text, { "Yes", "No" })
    scene:ask("Ada", "Truly?", { "Yes", "No" })
  end
end

sortie.level "gate" {
  map = { rows = { "......" } },
  units = {
    { name = "Ada", type = "pilgrim", team = "player", at = { x = 0, y = 0 } },
    { name = "Rook", type = "pilgrim", team = "enemy", at = { x = 5, y = 0 } },
  },
  triggers = { { on = "turn_end", scene = asks("Done?") }, { on = "level_end", scene = asks("Farewell?") } },
}

sortie.level "green" {
  explore = true,
  map = { rows = { "........" } },
  entries = { { name = "west", at = { x = 0, y = 0 } } },
  units = { { name = "Miller", type = "pilgrim", team = "neutral", at = { x = 7, y = 0 } } },
  triggers = {
    {
      on = "interact",
      unit = "Miller",
      run = function(game)
        game.vars.met = true
      end,
    },
  },
}
