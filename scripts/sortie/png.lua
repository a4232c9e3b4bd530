-- Makes the bytes of a PNG file, for scripts that paint a mod's pictures. They are the same on every machine.
local png = {}

local MOST_COLORS = 255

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

---A zlib stream of blocks that are not compressed.
---@param rows string[] Each makes one block.
---@return string
local function stored(rows)
  local blocks, low, high = {}, 1, 0
  for number, row in ipairs(rows) do
    for i = 1, #row do
      low = (low + row:byte(i)) % 65521
      high = (high + low) % 65521
    end
    blocks[number] = ("<BI2I2"):pack(number == #rows and 1 or 0, #row, #row ~ 0xFFFF) .. row
  end
  return "\120\1" .. table.concat(blocks) .. (">I2I2"):pack(high, low)
end

---@param width integer
---@param height integer
---@param pixel fun(x: integer, y: integer): integer? From 0. It gives 0xRRGGBB, or nil for a clear pixel.
---@return string
function png.encode(width, height, pixel)
  local palette, indices, rows = {}, {}, {}
  for y = 0, height - 1 do
    local row = {}
    for x = 0, width - 1 do
      local color = pixel(x, y)
      if color and not indices[color] then
        if #palette == MOST_COLORS then
          error(("a picture can have at most %d colours"):format(MOST_COLORS), 2)
        end
        palette[#palette + 1] = (">I3"):pack(color)
        indices[color] = #palette
      end
      row[x + 1] = string.char(color and indices[color] or 0)
    end
    rows[y + 1] = "\0" .. table.concat(row)
  end
  return table.concat {
    "\137PNG\r\n\26\n",
    chunk("IHDR", (">I4I4BBBBB"):pack(width, height, 8, 3, 0, 0, 0)),
    chunk("PLTE", "\0\0\0" .. table.concat(palette)),
    chunk("tRNS", "\0"),
    chunk("IDAT", stored(rows)),
    chunk("IEND", ""),
  }
end

return png
