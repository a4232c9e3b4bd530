-- Two hundred units on hilly ground with water, rocks and walls. The vast map repeats the small one.
sortie.mod { name = "crowd", version = "1.0.0", start = "packed" }

sortie.ability "slash" { target = "enemy", damage = { 6, 10 }, accuracy = 85 }
sortie.ability "shoot" { target = "enemy", range = { 2, 5 }, damage = { 4, 8 }, accuracy = 78 }

local TYPES = { "soldier", "knight", "archer", "mage", "cleric" }
for _, name in ipairs(TYPES) do
  sortie.unit(name) { sprite = name, hp = 30, speed = 10, move = 4, abilities = { "slash", "shoot" } }
end

local SIDE, UNITS = 64, 200

local function wave(at, length)
  return math.abs(at % (2 * length) - length)
end

local function height_at(x, y)
  return (wave(x, 8) + wave(y + x // 4, 4) + wave(x + y, 16) // 2) // 3
end

local function ground_at(x, y)
  if (x * 7 + y * 13) % 47 == 0 then
    return "#"
  end
  return height_at(x, y) <= 1 and "~" or "."
end

local function repeated(cell_at, times)
  local rows = {}
  for y = 0, SIDE - 1 do
    local cells = {}
    for x = 0, SIDE - 1 do
      cells[x + 1] = cell_at(x, y)
    end
    local row = table.concat(cells):rep(times)
    for copy = 0, times - 1 do
      rows[copy * SIDE + y + 1] = row
    end
  end
  return rows
end

--- The units fill the middle of a window, or else are strewn over 64 by 64 cells.
local function level(name, times, packed)
  local corner = times // 2 * SIDE
  local walls, places = {}, {}
  for y = 0, SIDE - 1 do
    for x = 0, SIDE - 1 do
      if (x * 5 + y * 11) % 29 == 0 then
        walls[#walls + 1] =
          { x = corner + x, y = corner + y, side = x % 2 == 0 and "east" or "south", tall = y % 3 == 0 }
      end
      local is_in_view = math.abs(x - y) <= 11 and math.abs(x + y - SIDE - 3) <= 12
      if ground_at(x, y) == "." and (is_in_view or not packed) then
        places[#places + 1] = { x = corner + x, y = corner + y }
      end
    end
  end
  local units = {}
  for i = 1, UNITS do
    units[i] = {
      type = TYPES[i % #TYPES + 1],
      team = i % 2 == 1 and "player" or "enemy",
      at = places[i * #places // UNITS],
    }
  end
  local map =
    sortie.map { rows = repeated(ground_at, times), heights = repeated(height_at, times), walls = walls }
  sortie.level(name) { map = map, units = units }
end

level("strewn", 1, false)
level("packed", 1, true)
level("vast", 16, true)
