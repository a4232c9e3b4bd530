-- One hamlet, built four times: each a quarter further round than the last.
sortie.mod { name = "turned", version = "1.0.0", start = "hamlet0" }

sortie.unit "guard" { hp = 10, sprite = "knight", sight = 6 }
sortie.unit "ogre" { hp = 30, sprite = "brute", size = 2 }

local SIDES = { "north", "east", "south", "west" }
local ROWS =
  { ".......#", ".....~~.", ".....~..", "......s.", "........", ".#......", "........", "........" }
local HEIGHTS =
  { "00000013", "00000002", "00000020", "00000000", "00000000", "00001100", "52000100", "30000000" }

for turn = 0, 3 do
  --- `size` is that of a square whose north-west cell is meant.
  local function at(x, y, size)
    for _ = 1, turn do
      x, y = #ROWS - (size or 1) - y, x
    end
    return { x = x, y = y }
  end

  local function side(index)
    return SIDES[(index - 1 + turn) % 4 + 1]
  end

  local function turned(rows)
    local cells = {}
    for y, row in ipairs(rows) do
      for x = 1, #row do
        local to = at(x - 1, y - 1)
        cells[to.y + 1] = cells[to.y + 1] or {}
        cells[to.y + 1][to.x + 1] = row:sub(x, x)
      end
    end
    for y, row in ipairs(cells) do
      cells[y] = table.concat(row)
    end
    return cells
  end

  local walls, roof = {}, {}
  local function wall(x, y, index, tall)
    local place = at(x, y)
    walls[#walls + 1] = { x = place.x, y = place.y, side = side(index), tall = tall }
  end
  for along = 1, 3 do
    wall(along, 1, 1, true)
    wall(1, along, 4, true)
    wall(along, 3, 3, true)
    for across = 1, 3 do
      local place = at(along, across)
      roof[#roof + 1] = { x = place.x, y = place.y, z = 7 }
    end
  end
  wall(3, 1, 2, true)
  wall(4, 5, 1, false)

  sortie.level("hamlet" .. turn) {
    map = sortie.map {
      rows = turned(ROWS),
      heights = turned(HEIGHTS),
      legend = { s = { terrain = "stairs" } },
      walls = walls,
      floors = roof,
    },
    ambient = 30,
    lights = { { at = at(2, 2), radius = 4, color = "#ffaa55" }, { at = at(6, 5), radius = 4 } },
    doors = { { at = at(3, 2), side = side(2), state = "open" }, { at = at(3, 3), side = side(2) } },
    units = {
      { type = "guard", team = "player", at = at(2, 2), facing = side(2) },
      { type = "guard", team = "enemy", at = at(5, 3), facing = side(1) },
      { type = "ogre", team = "enemy", at = at(6, 6, 2), facing = side(4) },
    },
  }
end
