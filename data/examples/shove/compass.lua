-- Straight lines on the grid.
local compass = { SIDES = { "north", "east", "south", "west" } }

local STEPS = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---@param at sortie.Position
---@param side sortie.Side
---@return sortie.Position
function compass.step(at, side)
  return { x = at.x + STEPS[side][1], y = at.y + STEPS[side][2] }
end

---Nil unless the two are different cells of one row or column.
---@param from sortie.Position
---@param to sortie.Position
---@return sortie.Side?
function compass.towards(from, to)
  if from.y == to.y and from.x ~= to.x then
    return from.x < to.x and "east" or "west"
  elseif from.x == to.x and from.y ~= to.y then
    return from.y < to.y and "south" or "north"
  end
end

return compass
