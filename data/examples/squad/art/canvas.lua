-- A grid of frames to paint boxes on.
-- luacheck: read globals io
---@diagnostic disable: undefined-global
local png = require "sortie.png"

local OUTLINE = 0x16161E

---@alias Brush fun(color: integer, x: integer, y: integer, width: integer, height: integer)

---@class Canvas
---@field size integer A frame's width and height.
---@field columns integer
---@field rows integer
---@field paint fun(box: Brush, column: integer, row: integer) Paints one frame.
---@field outlined? boolean

---@param path string
---@param canvas Canvas
return function(path, canvas)
  local size, pixels = canvas.size, {}
  local width = size * canvas.columns
  local rim = canvas.outlined and 1 or 0 -- Keeps an outline out of the next frame.
  for row = 0, canvas.rows - 1 do
    for column = 0, canvas.columns - 1 do
      canvas.paint(function(color, left, top, across, down)
        for y = math.max(top, rim), math.min(top + down, size - rim) - 1 do
          for x = math.max(left, rim), math.min(left + across, size - rim) - 1 do
            pixels[(row * size + y) * width + column * size + x] = color
          end
        end
      end, column, row)
    end
  end
  local file = assert(io.open(path, "wb"))
  assert(file:write(png.encode(width, size * canvas.rows, function(x, y)
    local i = y * width + x
    local is_edge = canvas.outlined
      and (pixels[i - 1] or pixels[i + 1] or pixels[i - width] or pixels[i + width])
    return pixels[i] or is_edge and OUTLINE or nil
  end)))
  assert(file:close())
end
