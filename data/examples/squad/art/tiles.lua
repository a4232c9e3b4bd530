-- The sheet of tiles.tsx. Walls lie along a tile's north and west sides.
local SIZE, COLUMNS, EDGE = 32, 6, 0x1E2028

---Ground with specks that fall the same way at every run.
---@param base integer
---@param speck integer
---@param seed integer
---@return fun(box: Brush)
local function speckled(base, speck, seed)
  return function(box)
    box(base, 0, 0, SIZE, SIZE)
    for i = 1, 12 do
      box(speck, (i * i * seed + i * 5) % 31, (i * i * i + seed * i) % 29, 1 + i % 2, 2 - i % 2)
    end
  end
end

---@param paint fun(box: Brush) Paints a north side.
---@return fun(box: Brush)
local function on_west(paint)
  return function(box)
    paint(function(color, x, y, width, height)
      box(color, y, x, height, width)
    end)
  end
end

local asphalt = speckled(0x5C6068, 0x6A6E76, 7)

---@param box Brush
local function wall(box)
  box(EDGE, 0, 0, SIZE, 7)
  box(0xD8D2C0, 0, 1, SIZE, 3)
  box(0x968E7C, 0, 4, SIZE, 2)
end

---@param box Brush
local function window(box)
  wall(box)
  box(EDGE, 4, 0, 24, 7)
  box(0x7CD0F0, 5, 1, 22, 5)
  box(0xD8F4FF, 8, 2, 8, 1)
end

---@param box Brush
local function sandbags(box)
  for x = 0, SIZE - 1, 8 do
    box(0x4A3C24, x, 1, 8, 6)
    box(0x4A3C24, x + 1, 0, 6, 8)
    box(0xA88C54, x + 1, 1, 6, 6)
    box(0xD4BC80, x + 1, 1, 5, 4)
  end
end

local TILES = {
  [0] = asphalt,
  function(box) -- A line on the road.
    asphalt(box)
    box(0xC8B45C, 6, 15, 20, 2)
  end,
  speckled(0x4C7040, 0x628A4C, 11), -- Grass.
  function(box) -- Indoors.
    box(0x7E8A90, 0, 0, SIZE, SIZE)
    box(0x909CA2, 1, 1, SIZE - 1, SIZE - 1)
  end,
  function(box) -- The landing pad.
    box(0xD8B430, 0, 0, SIZE, SIZE)
    box(0x3C4048, 2, 2, 28, 28)
    box(0xE8E8E0, 10, 9, 3, 14)
    box(0xE8E8E0, 19, 9, 3, 14)
    box(0xE8E8E0, 10, 15, 12, 2)
  end,
  function(box) -- A crate.
    box(EDGE, 3, 2, 26, 28)
    box(0x7C5428, 4, 3, 24, 26)
    for y = 4, 19, 5 do
      box(0xC08C48, 5, y, 22, 4)
    end
  end,
  function(box) -- A drum of fuel.
    box(EDGE, 7, 5, 18, 22)
    box(EDGE, 9, 3, 14, 26)
    box(0xA82820, 8, 6, 16, 20)
    box(0xA82820, 10, 26, 12, 2)
    box(0xE85840, 10, 4, 12, 9)
    box(0xF0C840, 8, 17, 16, 4)
  end,
  function(box) -- A rack of computers.
    box(EDGE, 6, 6, 22, 25)
    box(0x586074, 7, 7, 20, 6)
    for y = 15, 27, 4 do
      box(0x363C4C, 7, y, 20, 3)
      box(0x60F090, 9 + y % 3 * 5, y + 1, 2, 1)
    end
  end,
  wall,
  on_west(wall),
  function(box) -- Both.
    wall(box)
    on_west(wall)(box)
    box(0xD8D2C0, 1, 1, 8, 3)
  end,
  function(box) -- The post where two walls end.
    box(EDGE, 0, 0, 7, 7)
    box(0xD8D2C0, 0, 0, 6, 6)
  end,
  window,
  on_west(window),
  sandbags,
  on_west(sandbags),
  function(box) -- The stain under a drum.
    asphalt(box)
    box(0x34343C, 4, 10, 25, 17)
    box(0x34343C, 8, 6, 16, 24)
  end,
}

---@type Canvas
return {
  size = SIZE,
  columns = COLUMNS,
  rows = 3,
  paint = function(box, column, row)
    local paint = TILES[row * COLUMNS + column]
    if paint then
      paint(box)
    end
  end,
}
