-- A game and its events as text.
local host = require "sortie.testing.host"
local values = require "sortie.testing.values"

local board = {}

local WIDEST, TALLEST, MOST_UNITS = 60, 30, 26
local TERRAIN_GLYPHS = { grass = ".", water = "~" }
local EVENT_FIELDS = { "name", "amount", "source", "target", "from", "to", "at", "speaker", "text", "data" }

---@param at sortie.Position|sortie.Unit
---@return string
local function show_place(at)
  return at.z == 0 and ("(%d, %d)"):format(at.x, at.y) or ("(%d, %d, z %d)"):format(at.x, at.y, at.z)
end

---@param map sortie.Map
---@param x integer
---@param y integer
---@return string
local function ground_glyph(map, x, y)
  local ground = map:ground { x = x, y = y }
  if not ground then
    return " "
  end
  return ground.solid and "#" or TERRAIN_GLYPHS[ground.terrain] or ","
end

---The cells to show along one side: all of them, or on a large map those around the middle of the action.
---@param size integer
---@param middle integer
---@param most integer
---@return integer first
---@return integer last
local function span(size, middle, most)
  local first = math.max(0, math.min(middle - most // 2, size - most))
  return first, math.min(size, first + most) - 1
end

---@param game sortie.Game
---@param unit sortie.Unit
---@param letter string
---@return string
local function describe_unit(game, unit, letter)
  local parts = { unit.type, unit.team, ("%d/%d hp"):format(unit.hp, unit.max_hp), "at " .. show_place(unit) }
  for _, status in ipairs(unit:statuses()) do
    parts[#parts + 1] = status.name
  end
  parts[#parts + 1] = unit == game.active and "to act" or nil
  return ("  %s %s: %s"):format(letter, unit.name, table.concat(parts, ", "))
end

---The map with a letter for each unit, a capital for the player's, and `*` for each pickup; then the units.
---@param game sortie.Game
---@return string
function board.draw(game)
  host.check_game(game)
  local map, units = game.map, game:units()
  local marks, legend = {}, {}
  for _, pickup in ipairs(game:pickups()) do
    marks[pickup.at.y * map.width + pickup.at.x] = "*"
  end
  for i, unit in ipairs(units) do
    local letter = i > MOST_UNITS and "?" or string.char((unit.team == game.home and 64 or 96) + i)
    for cell = 0, unit.size * unit.size - 1 do
      marks[(unit.y + cell // unit.size) * map.width + unit.x + cell % unit.size] = letter
    end
    legend[#legend + 1] = i <= MOST_UNITS and describe_unit(game, unit, letter) or nil
  end
  legend[#legend + 1] = #units > MOST_UNITS and ("  ? %d more"):format(#units - MOST_UNITS) or nil
  legend[#legend + 1] = game.over
      and "  the battle is over: " .. (game.winner and game.winner .. " won" or "a draw")
    or nil
  legend[#legend + 1] = game.question and "  a scene asks " .. values.show(game.question.text) or nil
  local middle = game.active or units[1] or { x = 0, y = 0 }
  local west, east = span(map.width, middle.x, WIDEST)
  local north, south = span(map.height, middle.y, TALLEST)
  local lines = {}
  if map.width > WIDEST or map.height > TALLEST then
    lines[1] = ("  from (%d, %d), of %d x %d:"):format(west, north, map.width, map.height)
  end
  for y = north, south do
    local row = {}
    for x = west, east do
      row[#row + 1] = marks[y * map.width + x] or ground_glyph(map, x, y)
    end
    lines[#lines + 1] = "  " .. table.concat(row)
  end
  return table.concat(table.move(legend, 1, #legend, #lines + 1, lines), "\n")
end

---@param value any
---@return string
local function show_field(value)
  if type(value) == "table" and math.type(value.x) and math.type(value.y) and math.type(value.z) then
    return show_place(value)
  end
  return type(value) == "userdata" and values.show(value):sub(2, -2) or values.show(value)
end

---An event in one line, such as `hurt hero amount=5 source=rival at=(3, 0)`.
---@param event sortie.Event
---@return string
function board.describe(event)
  local parts = { event.kind, event.unit and show_field(event.unit) or event.team }
  for _, field in ipairs(EVENT_FIELDS) do
    parts[#parts + 1] = event[field] ~= nil and field .. "=" .. show_field(event[field]) or nil
  end
  return table.concat(parts, " ")
end

return board
