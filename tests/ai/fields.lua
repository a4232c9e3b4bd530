-- Battlefields from seeds. Half a turn of one swaps its sides, and a walker can cross it.
local fields = {}

fields.KINDS = { "open", "cluttered", "hilly", "walled" }

local SIZES = { { 14, 12 }, { 18, 18 }, { 24, 24 }, { 32, 20 } }
local UNITS = 8

-- Returns a function that rolls from `least` to `most`.
function fields.dice(seed)
  local state = seed
  return function(least, most)
    state = state + 0x9e3779b97f4a7c15
    local mixed = (state ~ state >> 30) * 0xbf58476d1ce4e5b9
    mixed = (mixed ~ mixed >> 27) * 0x94d049bb133111eb
    return least + (mixed >> 33) % (most - least + 1)
  end
end

local function mirrored_rows(width, height, glyph_at)
  local cells, rows = {}, {}
  for i = 0, width * height // 2 - 1 do
    local glyph = glyph_at(i % width, i // width)
    cells[i + 1], cells[width * height - i] = glyph, glyph
  end
  for y = 0, height - 1 do
    rows[y + 1] = table.concat(cells, "", y * width + 1, (y + 1) * width)
  end
  return rows
end

local function hills(roll, width, height)
  local peaks = {}
  for i = 1, width * height // 60 + 1 do
    local x, y, z = roll(0, width - 1), roll(0, height - 1), roll(2, 5)
    peaks[2 * i - 1], peaks[2 * i] = { x, y, z }, { width - 1 - x, height - 1 - y, z }
  end
  return mirrored_rows(width, height, function(x, y)
    local z = 0
    for _, peak in ipairs(peaks) do
      z = math.max(z, peak[3] - math.abs(x - peak[1]) - math.abs(y - peak[2]))
    end
    return tostring(z)
  end)
end

local function walls(roll, width, height)
  local list = {}
  for _ = 1, width * height // 50 + 1 do
    local x, y, tall, upright = roll(2, width - 3), roll(1, height - 2), roll(1, 3) > 1, roll(0, 1) == 1
    for _ = 1, roll(2, 5) do
      if x < width - 1 and y < height - 1 then
        list[#list + 1] = { x = x, y = y, side = upright and "east" or "south", tall = tall }
        list[#list + 1] =
          { x = width - 1 - x, y = height - 1 - y, side = upright and "west" or "north", tall = tall }
      end
      x, y = upright and x or x + 1, upright and y + 1 or y
    end
  end
  -- One wall on an edge, whichever side named it.
  local seen, single = {}, {}
  for _, wall in ipairs(list) do
    local upright = wall.side == "east" or wall.side == "west"
    local key = ("%s %d %d"):format(
      upright,
      wall.x - (wall.side == "west" and 1 or 0),
      wall.y - (wall.side == "north" and 1 or 0)
    )
    single[#single + 1], seen[key] = not seen[key] and wall or nil, true
  end
  return single
end

local function attempt(roll, kind, width, height)
  local clutter = kind == "cluttered" and 18 or kind == "open" and 0 or 3
  return sortie.map {
    rows = mirrored_rows(width, height, function(x)
      local is_blocked = x > 2 and x < width - 3 and roll(1, 100) <= clutter
      return is_blocked and (roll(1, 4) == 1 and "~" or "#") or "."
    end),
    heights = kind == "hilly" and hills(roll, width, height) or nil,
    walls = kind == "walled" and walls(roll, width, height) or nil,
  }
end

-- The map, eight places on its west side, and its kind.
function fields.make(seed)
  local roll = fields.dice(seed)
  local kind, size = fields.KINDS[seed % #fields.KINDS + 1], SIZES[roll(1, #SIZES)]
  local width, height = size[1], size[2]
  while true do
    local map, places, taken = attempt(roll, kind, width, height), {}, {}
    local spread, is_crossed = roll(4, height // 2), true
    while #places < UNITS do
      local at = { x = roll(0, 2), y = height // 2 + roll(-spread, spread - 1) }
      places[#places + 1], taken[at.y * width + at.x] = not taken[at.y * width + at.x] and at or nil, true
      is_crossed = is_crossed and map:path { from = at, to = { x = width - 1, y = 0 } } ~= nil
    end
    if is_crossed and map:path { from = { x = 0, y = height - 1 }, to = { x = width - 1, y = 0 } } then
      return map, places, kind
    end
  end
end

-- Bare ground of any width, and eight places in two ranks on its west side: the odd ones are in front.
function fields.plain(seed)
  local roll = fields.dice(seed)
  local width, height = roll(8, 28), 2 * roll(5, 8)
  local rows, places = {}, {}
  for y = 1, height do
    rows[y] = ("."):rep(width)
  end
  for i = 1, UNITS do
    places[i] = { x = i % 2, y = (height - UNITS) // 2 + i - 1 }
  end
  return sortie.map { rows = rows }, places
end

return fields
