-- Showing and comparing values. Tables are read only with `pairs` and indexing, so that `vars` and frozen
-- tables are like any others.
local values = {}

local LONGEST_SHOWN = 200
local DEEPEST_SHOWN = 4
local MOST_DIFFERENCES = 10

---@param key any
---@return boolean
local function is_word(key)
  return type(key) == "string" and key:find "^[%a_][%w_]*$" ~= nil
end

---@param value any
---@return string
local function show_plain(value)
  if type(value) == "string" then
    return (("%q"):format(value):gsub("\\\n", "\\n"))
  end
  -- A unit of a level that was left behind cannot even say its name.
  local named, name = pcall(tostring, value)
  if not named then
    return "<" .. type(value) .. ">"
  end
  return (type(value) == "userdata" or type(value) == "function") and "<" .. name .. ">" or name
end

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if type(value) ~= "table" then
    return show_plain(value)
  end
  local parts, length = {}, 0
  local listed = depth < DEEPEST_SHOWN
    and pcall(function()
      for key, item in pairs(value) do
        if length > LONGEST_SHOWN then
          parts[#parts + 1] = "..."
          break
        end
        local label = key == #parts + 1 and ""
          or is_word(key) and key .. " = "
          or "[" .. show_plain(key) .. "] = "
        parts[#parts + 1] = label .. show(item, depth + 1)
        length = length + #parts[#parts] + 2
      end
    end)
  return not listed and "{...}" or #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---A value as one would write it, cut to a line or two.
---@param value any
---@return string
function values.show(value)
  local text = show(value, 0)
  return #text > 2 * LONGEST_SHOWN and text:sub(1, 2 * LONGEST_SHOWN) .. "..." or text
end

---@class sortie.testing.Comparison
---@field differences string[]
---@field seen table<table, table<table, true>> The pairs that are being compared, which ends a cycle.
---@field path any[]

---@param comparison sortie.testing.Comparison
---@param expected any
---@param actual any
local function note_difference(comparison, expected, actual)
  local steps = {}
  for i, key in ipairs(comparison.path) do
    steps[i] = is_word(key) and "." .. key or "[" .. show_plain(key) .. "]"
  end
  local line = ("%s: expected %s, got %s"):format(
    table.concat(steps),
    values.show(expected),
    values.show(actual)
  )
  table.insert(comparison.differences, line)
end

---@param comparison sortie.testing.Comparison
---@param expected any
---@param actual any
local function compare(comparison, expected, actual)
  if rawequal(expected, actual) or #comparison.differences >= MOST_DIFFERENCES then
    return
  end
  if type(expected) ~= "table" or type(actual) ~= "table" then
    if expected ~= actual then
      note_difference(comparison, expected, actual)
    end
    return
  end
  local seen, path = comparison.seen, comparison.path
  seen[expected] = seen[expected] or {}
  if seen[expected][actual] then
    return
  end
  seen[expected][actual] = true
  local depth = #path + 1
  for key, item in pairs(expected) do
    path[depth] = key
    compare(comparison, item, rawget(actual, key))
  end
  for key, item in pairs(actual) do
    if rawget(expected, key) == nil then
      path[depth] = key
      compare(comparison, nil, item)
    end
  end
  path[depth] = nil
end

---The first places where two values differ, however deep. It is empty if they are the same.
---@param expected any
---@param actual any
---@return string[]
function values.differences(expected, actual)
  local comparison = { differences = {}, seen = {}, path = {} }
  compare(comparison, expected, actual)
  return comparison.differences
end

---Where two texts part, for those that are too long to tell at a glance.
---@param expected string
---@param actual string
---@return string?
function values.text_difference(expected, actual)
  if #expected < 40 and #actual < 40 then
    return nil
  end
  local at = 1
  while at <= #expected and expected:byte(at) == actual:byte(at) do
    at = at + 1
  end
  local from = math.max(1, at - 20)
  local _, newlines = expected:sub(1, at - 1):gsub("\n", "")
  return ("they part at byte %d, in line %d:\n  expected %s\n  got      %s"):format(
    at,
    newlines + 1,
    show_plain(expected:sub(from, at + 30)),
    show_plain(actual:sub(from, at + 30))
  )
end

return values
