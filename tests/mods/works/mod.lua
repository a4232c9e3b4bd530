-- A small map crowded with doors and platforms whose ways cross, for random play.
sortie.mod { name = "works", version = "1.0.0", start = "works" }

sortie.item "key" {}
sortie.ability "jab" { damage = { 1, 3 } }
sortie.ability "shove" {
  effect = function(game, cast)
    cast:hurt(cast.target, 1)
    cast:call(function()
      if game.level == "works" then
        game:send_platform "barge"
      end
    end)
  end,
}
sortie.unit "hand" { hp = 14, abilities = { "jab", "shove" }, items = { "key" }, drops = { "key" } }
sortie.unit "ogre" { extends = "hand", size = 2 }
sortie.unit "bird" { extends = "hand", mobility = { kind = "fly", diagonals = true } }
sortie.unit "wisp" { extends = "hand", mobility = { kind = "air" } }
sortie.door "double" {
  door = { walls = { { offset = { 0, 0 }, wall = "east" }, { offset = { 0, -1 }, wall = "east" } } },
}

local function at(x, y, z)
  return { x = x, y = y, z = z }
end

local function rebuild(game)
  local cell = at(math.random(0, 6), math.random(0, 4))
  local floor = at(cell.x, cell.y, ({ 0, 3, 9 })[math.random(3)])
  local roll = math.random(4)
  -- A platform's own floor refuses changes, and so does a place with none.
  if roll == 1 then
    pcall(game.set_wall, game, floor, "east", math.random(2) == 1 and "low" or "none")
  elseif roll == 2 then
    pcall(game.set_terrain, game, floor, "grass")
  elseif roll == 3 then
    pcall(game.set_height, game, cell, math.random(-1, 1))
  else
    game:place_item "key"
  end
end

sortie.level "works" {
  remembered = true,
  map = {
    rows = { ".......", ".......", "..~~ ..", "..~~~..", "......." },
    legend = { [" "] = { hole = true } },
    floors = { at(0, 0, 9), at(1, 0, 9), at(2, 0, 9), at(1, 0, 3), at(2, 0, 6), at(2, 1, 6), at(3, 1, 6) },
  },
  doors = {
    { name = "gate", type = "double", at = at(4, 1), state = "open", key = "key" },
    { name = "landing", at = at(2, 0, 6), side = "west" },
    { at = at(4, 4), side = "east", state = "locked", key = "key" },
  },
  platforms = {
    { name = "lift", at = at(1, 0), stops = { at(1, 0, 3), at(1, 0, 6), at(1, 0, 9) } },
    {
      name = "barge",
      region = { x = 2, y = 2, width = 2, height = 2 },
      stops = { at(3, 2), at(2, 2, 6) },
      loops = true,
    },
    { name = "swing", at = at(1, 1), stops = { at(1, 0, 6), at(4, 2, 2) }, by = "round" },
  },
  pickups = { { item = "key", at = at(3, 3) }, { item = "key", at = at(1, 0, 9) } },
  entries = { { name = "yard", at = at(0, 4) } },
  exits = { { to = "shed", at = at(0, 2) } },
  units = {
    { name = "hero", type = "hand", team = "player", at = at(1, 0) },
    { name = "big", type = "ogre", team = "player", at = at(2, 2) },
    { name = "lark", type = "bird", team = "player", at = at(1, 1) },
    { type = "ogre", team = "enemy", at = at(5, 0) },
    { type = "wisp", team = "enemy", at = at(0, 0, 9) },
    { type = "hand", team = "enemy", at = at(6, 4), ai = "guard" },
  },
  triggers = {
    { on = "turn_end", run = rebuild },
    {
      on = "enter",
      at = at(1, 0),
      run = function(game)
        game:send_platform("lift", math.random(4))
      end,
    },
  },
}

sortie.level "shed" {
  map = { rows = { "....", "....", "....", "...." } },
  entries = { { name = "in", at = at(0, 0) } },
  exits = { { to = "works", at = at(3, 0), entry = "yard" } },
}
