-- Levels and panels for the HUD.
local function at(x, y)
  return { x = x, y = y }
end

local function rows_of(width, height)
  local rows = {}
  for y = 1, height do
    rows[y] = ("."):rep(width)
  end
  return rows
end

sortie.status "hexed" { duration = 3, modifiers = { { stat = "move", add = -1 } } }
sortie.ability "curse" {
  target = "enemy",
  range = 9,
  time = 200,
  effect = function(_, cast)
    cast:status(cast.target, "hexed")
  end,
}
sortie.ability "dart" { target = "enemy", range = { 2, 3 }, damage = 1 }
sortie.unit "hexer" { extends = "squire", abilities = { "curse", "jab" } }
sortie.unit "skirmisher" { hp = 9, move = 2, abilities = { "dart", "soothe" } }
sortie.unit "mortar" { hp = 9, move = 1, abilities = { "firebomb" } }
sortie.ai("idle", function() end)

sortie.level "lists" {
  map = { rows = rows_of(6, 3) },
  units = {
    { name = "hero", type = "hexer", team = "player", at = at(0, 0), items = { "boots", "salve" } },
    { name = "rival", type = "squire", team = "enemy", at = at(4, 0), ai = "idle" },
  },
}

sortie.level "crossfire" {
  map = { rows = rows_of(22, 7), walls = { { x = 6, y = 3, side = "west", tall = true } } },
  units = {
    { name = "hero", type = "squire", team = "player", at = at(0, 0), speed = 20 },
    { name = "rival", type = "skirmisher", team = "enemy", at = at(6, 3) },
    { name = "mortar", type = "mortar", team = "enemy", at = at(21, 6) },
  },
}

sortie.unit "trekker" {
  extends = "squire",
  move = 7,
  mobility = sortie.mobility { kind = "fly", diagonals = true, costs = { grass = 1, mud = 2.5 } },
}

sortie.level "marsh" {
  map = {
    rows = { "..m.~..", ".mm.~#.", "...m~..", ".#..~m." },
    heights = { "0000002", "0000002", "0100000", "0000000" },
    legend = { m = { terrain = "mud" } },
  },
  units = {
    { name = "hero", type = "trekker", team = "player", at = at(0, 0) },
    { name = "rival", type = "squire", team = "enemy", at = at(0, 3) },
  },
}

sortie.level "steppe" {
  map = { rows = rows_of(200, 200) },
  units = {
    { name = "hero", type = "squire", team = "player", at = at(20, 20) },
    { name = "rival", type = "squire", team = "enemy", at = at(180, 30) },
  },
}

sortie.event "buy"

sortie.level "market" {
  map = { rows = rows_of(6, 3) },
  vars = { gold = 25 },
  units = { { name = "hero", type = "hexer", team = "player", at = at(0, 0) } },
  triggers = {
    {
      on = "buy",
      run = function(game, event)
        game.vars.gold = game.vars.gold - event.data.price
        game:unit("hero"):give("salve")
      end,
    },
  },
}

sortie.level "fair" { extends = "market", explore = true }

sortie.panel "purse" {
  rows = function(game)
    local gold, hero = game.vars.gold, game.vars.gold and game:unit("hero")
    return gold
      and {
        { text = "Gold", value = gold, style = "title", tip = "For salves" },
        { text = hero.label, portrait = hero, gauge = { value = hero.hp, most = 20 } },
        { text = "Salve", button = "Buy", raise = "buy", data = { price = 10 }, disabled = gold < 10 },
      }
  end,
}

sortie.panel "stock" {
  side = "right",
  rows = function(game)
    local rows = {}
    for price = 1, game.vars.gold and 20 or 0 do
      rows[price] = { text = "Lot " .. price, value = price, raise = "buy", data = { price = price } }
    end
    return rows
  end,
}

-- Under fog it lists whom it is told about.
sortie.panel "census" {
  rows = function(game)
    local rows = {}
    for index, unit in ipairs(game:units()) do
      rows[index] = game.level:find("^moor_") and { text = unit.name, value = unit.x } or nil
    end
    return rows
  end,
}

-- What has been spent shows as a shape on the floor.
sortie.panel "chalk" {
  marks = function(game)
    local spent = 25 - (game.vars.gold or 25)
    return spent > 0
      and {
        { at = at(4, 1), shape = "fill", color = "#ff00ff" },
        { at = at(4, 1), shape = "arrow", side = "east", color = "#00ffff" },
        { at = at(-3, 99), text = "Nowhere" },
      }
  end,
}

sortie.ability "heave" {
  target = "enemy",
  effect = function(_, cast)
    cast:push(cast.target, 3)
  end,
}
sortie.ability "slow_bolt" { target = "enemy", range = 9, charge = 150, damage = 1 }
sortie.unit "wrestler" { extends = "squire", abilities = { "heave", "slow_bolt" } }
sortie.event "shut"

sortie.level "ring" {
  map = { rows = { "....#.", "......", "......" } },
  units = {
    { name = "hero", type = "wrestler", team = "player", at = at(0, 0) },
    { name = "rival", type = "squire", team = "enemy", at = at(1, 0), ai = "idle" },
  },
  triggers = {
    {
      on = "level_start",
      run = function(game)
        game:unit("hero"):give("salve")
      end,
    },
  },
}

sortie.level "booth" {
  extends = "lists",
  vars = { is_open = true },
  triggers = {
    {
      on = "shut",
      run = function(game)
        game.vars.is_open = false
      end,
    },
  },
}

sortie.panel "booth" {
  side = "center",
  rows = function(game)
    return game.vars.is_open and { { text = "Booth", button = "Close", raise = "shut", closes = true } }
  end,
}

sortie.level "green" {
  extends = "fair",
  triggers = {
    {
      on = "level_start",
      scene = function(_, scene)
        scene:say("hero", "A fine day.")
      end,
    },
  },
}
