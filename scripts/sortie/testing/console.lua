-- How the console shows values and completes words. No mod loads this.

---@class sortie.ConsoleHost
---@field members fun(value: any): string?, string[], string[] An engine object's kind, fields and methods.
---@field defined fun(kind: string): string[]
---@field evaluate fun(expression: string, globals: table): any
---@field commands string[]
local host = ...

local console = {}

local WIDTH = 76
local MOST_VALUES = 2000
local DEEPEST = 8
local MOST_CHOICES = 120

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and key:find "^[%a_][%w_]*$" ~= nil
end

---@param unit sortie.Unit
---@return string
local function show_unit(unit)
  return ("<%s: %s, %s, hp %d/%d, at %d,%d>"):format(
    unit.name,
    unit.type,
    unit.team,
    unit.hp,
    unit.max_hp,
    unit.x,
    unit.y
  )
end

---@param value any
---@return string
local function show_scalar(value)
  local kind = host.members(value)
  if kind == "unit" then
    local is_here, text = pcall(show_unit, value)
    return is_here and text or "<a unit that is gone>"
  elseif kind or type(value) == "function" then
    return "<" .. (kind or "function") .. ">"
  end
  return type(value) == "string" and ("%q"):format(value):gsub("\\\n", "\\n") or tostring(value)
end

---Fills lines where all the parts are short, and else gives each its own.
---@param parts string[]
---@param indent string
---@return string
local function lay_out(parts, indent)
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  if #indent + #line <= WIDTH and not line:find "\n" then
    return #parts == 0 and "{}" or line
  end
  local lines = {}
  local fills = not line:find "[=\n<]"
  for _, part in ipairs(parts) do
    if fills and lines[1] and #lines[#lines] + #part + 2 <= WIDTH then
      lines[#lines] = lines[#lines] .. " " .. part .. ","
    else
      lines[#lines + 1] = indent .. "  " .. part .. ","
    end
  end
  return "{\n" .. table.concat(lines, "\n") .. "\n" .. indent .. "}"
end

---@param value any
---@param indent string
---@param walk { open: table<table, boolean>, left: integer }
---@return string
local function show(value, indent, walk)
  walk.left = walk.left - 1
  if type(value) ~= "table" then
    return show_scalar(value)
  elseif walk.open[value] or #indent >= 2 * DEEPEST then
    return walk.open[value] and "<cycle>" or "{...}"
  end
  walk.open[value] = true
  local parts = {}
  local listed = 0
  for key, item in pairs(value) do
    if walk.left <= 0 then
      parts[#parts + 1] = "..."
      break
    end
    local label = ""
    if key == listed + 1 then
      listed = key
    else
      label = is_name(key) and key .. " = " or "[" .. show_scalar(key) .. "] = "
    end
    parts[#parts + 1] = label .. show(item, indent .. "  ", walk)
  end
  walk.open[value] = nil
  return lay_out(parts, indent)
end

---Nil when there are no values.
---@param ... any
---@return string?
function console.show_all(...)
  local shown = table.pack(...)
  for i = 1, shown.n do
    shown[i] = show(shown[i], "", { open = {}, left = MOST_VALUES })
  end
  return shown.n > 0 and table.concat(shown, ", ") or nil
end

---@param game sortie.Game
---@param only sortie.Unit?
---@return string
function console.vars(game, only)
  if only then
    return "vars    " .. console.show_all(only.vars)
  end
  local lines =
    { "game.vars = " .. console.show_all(game.vars), "game.campaign = " .. console.show_all(game.campaign) }
  for _, unit in ipairs(game:units()) do
    if next(unit.vars) ~= nil then
      lines[#lines + 1] = ("game:unit(%q).vars = %s"):format(unit.name, console.show_all(unit.vars))
    end
  end
  return table.concat(lines, "\n")
end

---A local variable would end with its line, so one that starts the input is made a global.
---@param text string
---@return string
function console.without_local(text)
  return text:match "^%s*local%s+(function%s.*)" or text:match "^%s*local%s+([%w_%s,]+=.*)" or text
end

---@param modules table<string, any> By path.
---@return fun(name: string): any
function console.require_among(modules)
  return function(name)
    local stem = name:gsub("%.", "/")
    return modules[stem .. ".lua"]
      or modules[stem .. "/init.lua"]
      or error(("the mod has loaded no module %q"):format(name), 2)
  end
end

-- What a text in a call of each of these may name. "units" are those in the level.
local NAMED_BY = {
  unit = { "units" },
  units = { "team" },
  travel = { "level" },
  level = { "level" },
  use = { "units", "ability", "item" },
  stat = { "stat" },
  explain = { "stat" },
  add_status = { "status" },
  raise = { "event" },
  events = { "event", "units" },
  triggers = { "event", "units" },
}
local NAMED_BY_ANY =
  { "units", "ability", "level", "unit", "item", "status", "team", "stat", "pickup", "scene", "ai" }

---@param caller string?
---@param game sortie.Game
---@return string[]
local function names_for(caller, game)
  local names = {}
  for _, kind in ipairs(NAMED_BY[caller] or NAMED_BY_ANY) do
    for _, each in ipairs(kind == "units" and game:units() or host.defined(kind)) do
      names[#names + 1] = tostring(each)
    end
  end
  return names
end

---@param value any
---@param mark string A dot or a colon.
---@return string[]
local function members_of(value, mark)
  local kind, fields, methods = host.members(value)
  if kind then
    return mark == ":" and methods or fields
  end
  local names = {}
  for key, item in pairs(type(value) == "string" and string or type(value) == "table" and value or {}) do
    names[#names + 1] = is_name(key) and (mark == "." or type(item) == "function") and key or nil
  end
  return names
end

---Where the text that is still open starts, and its quote.
---@param text string
---@return integer?, string?
local function open_quote(text)
  local start, quote, escaped
  for at = 1, #text do
    local char = text:sub(at, at)
    if quote and not escaped and char == quote then
      start, quote = nil, nil
    elseif not quote and (char == '"' or char == "'") then
      start, quote = at, char
    end
    escaped = char == "\\" and not escaped
  end
  return start, quote
end

---The chain of names, calls and indexes that a text ends with.
---@param text string
---@return string
local function last_expression(text)
  local reversed, at = text:reverse(), 1
  while true do
    local after = reversed:match("^%b)(()", at)
      or reversed:match("^%b][()", at)
      or reversed:match('^%b""%s*()', at)
      or reversed:match("^%b''%s*()", at)
      or reversed:match("^[%w_]+()", at)
      or not reversed:match("^%.%.", at) and reversed:match("^[.:]()", at)
    if not after then
      return text:sub(#text - at + 2)
    end
    at = after
  end
end

---@param text string
---@param globals table
---@return string stem, string[] choices, string ending
local function choices_for(text, globals)
  local command, argument = text:match "^%s*:(%a*)%s+(.*)$"
  if command then
    local names = command == "profile" and { "on", "off" }
      or NAMED_BY[command] and names_for(command, globals.game)
    return argument, names or {}, ""
  elseif text:find "^%s*:%a*$" then
    return text:match "%a*$", host.commands, " "
  end
  local start, quote = open_quote(text)
  if start and quote then
    local before = text:sub(1, start - 1)
    local caller = before:match "([%w_]+)%s*$" or before:gsub("%b()", ""):match "([%w_]+)%s*%([^(]*$"
    return text:sub(start + 1), names_for(caller, globals.game), quote
  end
  local owner, mark, stem = last_expression(text):match "^(.+)([.:])([%w_]*)$"
  if not owner then
    return text:match "[%w_]*$", members_of(globals, "."), ""
  end
  local found, value = pcall(host.evaluate, owner, globals)
  return stem, found and members_of(value, mark) or {}, mark == ":" and "(" or ""
end

---@param text string What is before the cursor.
---@param globals table
---@return string addition, string choices
function console.complete(text, globals)
  local stem, choices, ending = choices_for(text, globals)
  local matches, seen = {}, {}
  for _, choice in ipairs(choices) do
    if choice:sub(1, #stem) == stem and not seen[choice] then
      matches[#matches + 1], seen[choice] = choice, true
    end
  end
  table.sort(matches)
  if #matches <= 1 then
    return matches[1] and matches[1]:sub(#stem + 1) .. ending or "", ""
  end
  local shared = ""
  for char in matches[1]:sub(#stem + 1):gmatch(utf8.charpattern) do
    if matches[#matches]:sub(1, #stem + #shared + #char) ~= stem .. shared .. char then
      break
    end
    shared = shared .. char
  end
  local listed = table.concat(matches, "  ", 1, math.min(#matches, MOST_CHOICES))
  return shared, shared ~= "" and "" or listed .. (#matches > MOST_CHOICES and "  ..." or "")
end

return console
