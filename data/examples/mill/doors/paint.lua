-- Paints the sheet of barn_door.tsx: sortie run paint.lua barn_door.png
-- luacheck: read globals io
---@diagnostic disable: undefined-global
local png = require "sortie.png"

local WIDTH, HEIGHT, COLUMNS, ROWS = 52, 68, 6, 3
local SPAN, LEAF_HEIGHT, BEAM_HEIGHT = 26, 36, 6
local RED, DARK_RED, WHITE, TIMBER, IRON = 0xB03A2E, 0x842824, 0xECE0C8, 0x684428, 0x3C3A44

---A leaf by its own pixels: `along` from its outer edge, and `up` from its foot.
---@param along integer
---@param up integer
---@return integer?
local function leaf(along, up)
  if along < 0 or up >= LEAF_HEIGHT then
    return nil
  end
  local is_border = along < 2 or along >= SPAN - 2 or up < 2 or up >= LEAF_HEIGHT - 2
  local is_brace = math.abs(up - along * LEAF_HEIGHT / SPAN) < 2
  return (is_border or is_brace) and WHITE or along % 4 == 0 and DARK_RED or RED
end

---Tiles 0 to 5 are the left leaf as it slides away, 6 to 11 the right one, and the rest the beam over either.
---@param id integer
---@param x integer
---@param y integer
---@return integer?
local function pixel(id, x, y)
  local up = HEIGHT - SPAN // 2 + x // 2 - y
  if x >= SPAN or up < 0 or up >= LEAF_HEIGHT + BEAM_HEIGHT then
    return nil
  elseif id >= 2 * COLUMNS then
    return up == LEAF_HEIGHT and IRON or up > LEAF_HEIGHT and TIMBER or nil
  end
  local along = (id < COLUMNS and x or SPAN - 1 - x) + id % COLUMNS * 23 // (COLUMNS - 1)
  return along < SPAN and leaf(along, up) or nil
end

local bytes = png.encode(COLUMNS * WIDTH, ROWS * HEIGHT, function(x, y)
  return pixel(y // HEIGHT * COLUMNS + x // WIDTH, x % WIDTH, y % HEIGHT)
end)
local file = assert(io.open(arg[1], "wb"))
assert(file:write(bytes))
assert(file:close())
