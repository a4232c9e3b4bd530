-- Paints the sheet of barn_door.tsx: sortie run paint.lua barn_door.png
-- luacheck: read globals io
---@diagnostic disable: undefined-global
local WIDTH, HEIGHT, COLUMNS, ROWS = 52, 68, 6, 3
local SPAN, LEAF_HEIGHT, BEAM_HEIGHT = 26, 36, 6
local CLEAR, RED, DARK_RED, WHITE, TIMBER, IRON = 0, 1, 2, 3, 4, 5
local PALETTE = "\0\0\0\176\58\46\132\40\36\236\224\200\104\68\40\60\58\68"

---A leaf by its own pixels: `along` from its outer edge, and `up` from its foot.
---@param along integer
---@param up integer
---@return integer
local function leaf(along, up)
  if along < 0 or up >= LEAF_HEIGHT then
    return CLEAR
  end
  local is_border = along < 2 or along >= SPAN - 2 or up < 2 or up >= LEAF_HEIGHT - 2
  local is_brace = math.abs(up - along * LEAF_HEIGHT / SPAN) < 2
  return (is_border or is_brace) and WHITE or along % 4 == 0 and DARK_RED or RED
end

---Tiles 0 to 5 are the left leaf as it slides away, 6 to 11 the right one, and the rest the beam over either.
---@param id integer
---@param x integer
---@param y integer
---@return integer
local function pixel(id, x, y)
  local up = HEIGHT - SPAN // 2 + x // 2 - y
  if x >= SPAN or up < 0 or up >= LEAF_HEIGHT + BEAM_HEIGHT then
    return CLEAR
  elseif id >= 2 * COLUMNS then
    return up < LEAF_HEIGHT and CLEAR or up == LEAF_HEIGHT and IRON or TIMBER
  end
  local along = (id < COLUMNS and x or SPAN - 1 - x) + id % COLUMNS * 23 // (COLUMNS - 1)
  return along < SPAN and leaf(along, up) or CLEAR
end

---@param kind string
---@param data string
---@return string
local function chunk(kind, data)
  local crc = 0xFFFFFFFF
  for byte in (kind .. data):gmatch(".") do
    crc = crc ~ byte:byte()
    for _ = 1, 8 do
      crc = crc >> 1 ~ (crc & 1) * 0xEDB88320
    end
  end
  return (">I4"):pack(#data) .. kind .. data .. (">I4"):pack(crc ~ 0xFFFFFFFF)
end

---A zlib stream of one block that is not compressed, so at most 65,535 bytes.
---@param data string
---@return string
local function stored(data)
  local low, high = 1, 0
  for i = 1, #data do
    low = (low + data:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\120\1\1" .. ("<I2I2"):pack(#data, #data ~ 0xFFFF) .. data .. (">I2I2"):pack(high, low)
end

local bytes = {}
for y = 0, ROWS * HEIGHT - 1 do
  bytes[#bytes + 1] = "\0"
  for x = 0, COLUMNS * WIDTH - 1, 2 do
    local id = y // HEIGHT * COLUMNS + x // WIDTH
    bytes[#bytes + 1] =
      string.char(pixel(id, x % WIDTH, y % HEIGHT) << 4 | pixel(id, x % WIDTH + 1, y % HEIGHT))
  end
end

local file = assert(io.open(arg[1], "wb"))
assert(
  file:write(
    "\137PNG\r\n\26\n",
    chunk("IHDR", (">I4I4BBBBB"):pack(COLUMNS * WIDTH, ROWS * HEIGHT, 4, 3, 0, 0, 0)),
    chunk("PLTE", PALETTE),
    chunk("tRNS", "\0"),
    chunk("IDAT", stored(table.concat(bytes))),
    chunk("IEND", "")
  )
)
assert(file:close())
