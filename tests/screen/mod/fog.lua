-- Levels for fog of war, light, smoke and guns.
local function at(x, y)
  return { x = x, y = y }
end

sortie.item "torch" { light = { radius = 3, color = "#ffb060" } }
sortie.ability "carbine" {
  target = "enemy",
  range = 9,
  shots = 2,
  damage = { 2, 3 },
  accuracy = 80,
  magazine = 2,
}
sortie.ability "prod" { target = "enemy", damage = 2, accuracy = 70 }
sortie.ability "firebomb" {
  target = "cell",
  range = 6,
  line = "none",
  area = { shape = "diamond", size = 1 },
  damage = 3,
}
sortie.ability "fumes" { target = "cell", range = 6, arc = true, smoke = 1 }
sortie.unit "picket" {
  hp = 30,
  move = 6,
  sight = 3,
  abilities = { "carbine", "firebomb", "prod", "fumes", "keep_watch" },
  counter = "prod",
}

sortie.ai("prowl", function(_, unit)
  local goal = unit.vars.goal
  return goal and unit.x ~= goal and unit.can_move and { move = at(goal, unit.y) } or nil
end)
sortie.unit "prowler" { hp = 30, move = 20, sight = 1, ai = "prowl", abilities = { "prod" }, counter = "prod" }

local function moor(name, lurker, goal, hero)
  sortie.level(name) {
    label = "Moor",
    fog = true,
    map = { rows = { ("."):rep(30), ("."):rep(30), ("."):rep(30) } },
    units = {
      { name = "hero", type = "picket", team = "player", at = hero or at(0, 1) },
      { name = "lurker", type = "prowler", team = "enemy", at = lurker, vars = { goal = goal } },
    },
  }
end

moor("moor_near", at(5, 1))
moor("moor_far", at(29, 2), 12)
moor("moor_crossed", at(16, 0), 0, at(8, 2))

sortie.level "moor_rocky" {
  extends = "moor_near",
  label = "Moor",
  map = { rows = { ("."):rep(30), "......#" .. ("."):rep(23), ".....#" .. ("."):rep(24) } },
}

sortie.level "cellar" {
  ambient = 10,
  map = { rows = { ".......", ".......", "......." }, walls = { { x = 2, y = 0, side = "south" } } },
  doors = { { name = "hatch", at = at(1, 1), side = "east" } },
  lights = { { at = at(2, 1), radius = 3, color = "#ff0000" } },
  units = {
    { name = "hero", type = "picket", team = "player", at = at(0, 0) },
    { name = "guard", type = "picket", team = "enemy", at = at(6, 0), ai = "tactician" },
  },
  pickups = { { item = "torch", at = at(0, 2) } },
}

sortie.team "guests" { human = true }

sortie.level "blind_duel" {
  fog = true,
  map = { rows = { ".........." } },
  units = {
    { name = "hero", type = "picket", team = "player", at = at(0, 0) },
    { name = "guest", type = "picket", team = "guests", at = at(9, 0) },
  },
}

sortie.level "raid" {
  fog = true,
  ambient = 60,
  map = { rows = { "....#.....", "..#....#..", "....#.....", ".#.....#.." } },
  doors = { { at = at(4, 1), side = "east" } },
  units = {
    { name = "hero", type = "picket", team = "player", at = at(0, 0), hp = 200, items = { "torch" } },
    { type = "picket", team = "enemy", at = at(9, 0), ai = "tactician", sight = 9 },
    { type = "picket", team = "enemy", at = at(9, 3), ai = "wander", items = { "torch" } },
    { type = "picket", team = "enemy", at = at(6, 2), ai = "seek" },
  },
}

sortie.level "tunnel" {
  fog = true,
  remembered = true,
  map = { rows = { ".........." } },
  units = { { name = "hero", type = "picket", team = "player", at = at(0, 0) } },
  entries = { { name = "back", at = at(7, 0) } },
  exits = { { at = at(6, 0), to = "nook" } },
}

sortie.level "nook" {
  fog = true,
  map = { rows = { "..." } },
  entries = { { name = "mouth", at = at(0, 0) } },
  exits = { { at = at(2, 0), to = "tunnel", entry = "back" } },
}
