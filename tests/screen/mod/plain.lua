-- A level that is larger than the view and the minimap, with a long log and a panel of many pages.
local rows = {}
for y = 1, 90 do
  rows[y] = ("."):rep(90)
end

sortie.event "stall_rung"

sortie.level "plain" {
  map = { rows = rows },
  vars = { has_stall = true },
  units = { { name = "hero", type = "squire", team = "player", at = { x = 3, y = 3 }, hp = 1 } },
  triggers = {
    {
      on = "stall_rung",
      run = function(game)
        for _ = 1, 15 do
          game:unit("hero"):heal(1)
          game:unit("hero"):hurt(1)
        end
      end,
    },
  },
}

sortie.panel "stall" {
  rows = function(game)
    local wares = {}
    for i = 1, 30 do
      wares[i] = { text = "Bell", button = "Ring", raise = "stall_rung" }
    end
    return game.vars.has_stall and wares or nil
  end,
}

sortie.ability "mend" { target = "ally", range = 3, healing = 3 }
sortie.unit "mender" { extends = "squire", abilities = { "mend" } }

sortie.level "lane" {
  explore = true,
  map = { rows = { "...." } },
  units = {
    { name = "hero", type = "mender", team = "player", at = { x = 0, y = 0 } },
    { name = "carter", type = "squire", team = "player", at = { x = 2, y = 0 }, hp = 10 },
  },
  exits = { { at = { x = 0, y = 0 }, to = "yard", by = "interact" } },
}
