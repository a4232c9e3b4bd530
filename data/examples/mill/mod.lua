sortie.mod {
  name = "mill",
  version = "1.0.0",
  title = "The Mill",
  description = "A mill of two storeys, with a barn door, stairs, a locked loft, a hoist and a raft.",
  start = "mill",
}

sortie.load "doors/barn_door.json"

sortie.item "loft_key" { description = "Opens the loft from the hoist." }
sortie.ability "cudgel" { damage = { 4, 6 } }

local on_foot = { costs = { grass = 1, road = 1, stone = 1, wood = 1 } }
sortie.unit "miller" { hp = 26, move = 5, abilities = { "cudgel" }, mobility = on_foot, sprite = "knight" }
sortie.unit "thief" { hp = 9, speed = 8, abilities = { "cudgel" }, mobility = on_foot }

local WEST, NORTH, EAST, SOUTH, LOFT = 1, 1, 7, 4, 6
local floors, walls = {}, {}

---@param x integer
---@param y integer
---@param side sortie.Side
---@param z integer?
local function wall(x, y, side, z)
  walls[#walls + 1] = { x = x, y = y, z = z, side = side, tall = z == nil }
end

for x = WEST, EAST do
  wall(x, NORTH, "north")
  wall(x, SOUTH, "south", LOFT)
  if x ~= 3 and x ~= 4 then
    wall(x, SOUTH, "south")
  end
  -- The loft is open over the stairs, which run along the north wall.
  for y = x == EAST and NORTH or NORTH + 1, SOUTH do
    floors[#floors + 1] = { x = x, y = y, z = LOFT, terrain = "wood" }
  end
end
for y = NORTH, SOUTH do
  wall(WEST, y, "west")
  wall(EAST, y, "east")
  if y ~= 3 then
    wall(EAST, y, "east", LOFT)
  end
end

sortie.level "mill" {
  map = {
    rows = {
      "..........~~~..",
      ".sssssss..~~~.t",
      ".sssssss..~~~..",
      ".sssssss..~~~..",
      ".sssssss..~~~..",
      "...rr.....~~~..",
      "...rrrrrrr~~~k.",
      "t..rr.....~~~..",
    },
    heights = {
      "000000000000000",
      "001234500000000",
      "000000000000000",
      "000000000000000",
      "000000000000000",
      "000000000000000",
      "000000000000000",
      "000000000000000",
    },
    legend = {
      s = { terrain = "stone" },
      r = { terrain = "road" },
      t = { solid = true, model = "tree" },
      k = { item = "loft_key" },
      ["~"] = { terrain = "water", depth = 3 },
    },
    floors = floors,
    walls = walls,
  },
  doors = {
    { name = "barn", type = "barn_door", at = { x = 4, y = SOUTH } },
    {
      name = "loft",
      label = "Loft door",
      at = { x = EAST, y = 3, z = LOFT },
      side = "east",
      state = "locked",
      key = "loft_key",
    },
  },
  platforms = {
    { name = "hoist", label = "Hoist", at = { x = 8, y = 3 }, to_z = LOFT },
    { name = "raft", label = "Raft", at = { x = 10, y = 6 }, to_x = 12 },
  },
  units = {
    { name = "miller", type = "miller", team = "player", at = { x = 4, y = 5 } },
    { name = "lookout", type = "thief", team = "enemy", at = { x = 6, y = 3 }, ai = "retaliate" },
    {
      name = "ringleader",
      type = "thief",
      team = "enemy",
      at = { x = 2, y = 3, z = LOFT },
      ai = "retaliate",
    },
  },
}
