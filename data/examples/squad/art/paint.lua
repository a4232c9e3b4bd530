-- Paints all of the mod's pictures into a folder: sortie run paint.lua .
---@diagnostic disable: undefined-global
local save = require "canvas"
local figures, tiles = require "figures", require "tiles"

save(arg[1] .. "/tiles.png", tiles)
for name, canvas in pairs(figures) do
  save(arg[1] .. "/" .. name .. ".png", canvas)
end
