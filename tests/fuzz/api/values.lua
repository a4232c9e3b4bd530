-- Makes up values that are mostly of a declared type, and now and then anything else.
local declared = require "declared"

local values = { objects = {} }

-- Its own dice, since in a handler math.random is the game's.
local state = 1

function values.seed(seed)
  state = seed
end

local function roll(count)
  state = state * 6364136223846793005 + 1442695040888963407
  return (state >> 33) % count + 1
end

local function pick(list)
  return list[roll(#list)]
end

values.roll, values.pick = roll, pick

local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

local cyclic = {}
cyclic[1], cyclic.x = cyclic, cyclic
local NUMBERS =
  { -1, 0, 0.5, 64, 100, 255, 1000, 9999, -9999, 32767, 65536, 1e6, 1e9, -1e9, 2 ^ 31 - 1, 2 ^ 31, 1e-9 }
local JUNK =
  { false, true, "", "\0", "\xff%s", ("long"):rep(300), math.mininteger, math.huge, 0 / 0, type, cyclic, {} }

-- By the name of the parameter or field. `made` is what the input itself may define.
local NAMES = {
  unit = words "hero rival ogre bat",
  ability = words "jab blast lob rifle made",
  status = words "haste made",
  item = words "boots potion made",
  type = words "squire ogre bat tonic ball made",
  team = words "player enemy made",
  level = words "yard hall made",
  stat = words "hp speed move made",
  door = words "gate",
  name = words "gate lift ball lamp hero hit made",
  body = words "ball",
  event = words "bell",
  scene = words "chat",
  entry = words "door",
  ai = words "seek tactician meddler",
  terrain = words "grass water stone",
  kind = words "tall low window sparks smoke",
  model = words "arrow crate",
  color = words "#ff8000",
  slot = words "feet",
  on = words "enter hurt turn_start bell",
  image = words "no.png",
}
for alias, name in
  ("abilities=ability items=item statuses=status other=team winner=team sprite=model missile=model colors=color speaker=unit target=unit foe=unit source=unit"):gmatch(
    "(%l+)=(%l+)"
  )
do
  NAMES[alias] = NAMES[name]
end
local KINDS_OF_NAME = {}
for name in pairs(NAMES) do
  KINDS_OF_NAME[#KINDS_OF_NAME + 1] = name
end

--- Keeps an engine object for later calls, by when it may have gone stale.
function values.keep(class, object)
  local kept = values.objects[class] or {}
  values.objects[class] = kept
  table.insert(kept, 1, object)
  table.remove(kept, math.min(#kept + 1, 9 + roll(9)))
end

function values.object(class)
  local kept = values.objects[class]
  return kept and kept[roll(4) == 1 and roll(#kept) or roll(math.min(#kept, class == "Unit" and 4 or 1))]
end

local function junk()
  local way = roll(4)
  if way == 1 then
    return values.object(pick { "Game", "Unit", "Map", "Cast", "Scene", "Survey", "vars" })
  end
  return way == 2 and pick(NAMES[pick(KINDS_OF_NAME)]) or pick(way == 3 and NUMBERS or JUNK)
end

local make

local function make_record(class, depth)
  local record = {}
  local fields = declared.fields(class)
  for _, field in ipairs(fields) do
    if not field.optional or roll(#fields + 2) <= 3 then
      record[field.name] = make(field.type, field.name, depth + 1)
    end
  end
  return record
end

local function make_list(type, name, depth)
  local list = {}
  for i = 1, roll(30) == 1 and 70 or roll(4) - 1 do
    list[i] = make(type, name, depth + 1)
  end
  return list
end

local MAKERS = {
  integer = function()
    return roll(5) == 1 and pick(NUMBERS) or roll(5) - 1
  end,
  boolean = function()
    return roll(2) == 1
  end,
  string = function(name)
    return pick(NAMES[name] or NAMES[pick(KINDS_OF_NAME)])
  end,
  table = function()
    return { [pick { 1, "east", "hp", "x" }] = roll(2) == 1 and junk() or roll(3) }
  end,
  ["sortie.Side"] = function()
    return pick { "north", "east", "south", "west" }
  end,
  ["sortie.Position"] = function()
    local x, y = roll(7) - 1, roll(4) - 1
    return { x = roll(30) == 1 and pick(NUMBERS) or x, y = y, z = roll(6) == 1 and pick { 0, 5, 9999 } or nil }
  end,
}
MAKERS.number, MAKERS.any = MAKERS.integer, junk

function make(type, name, depth)
  if depth > 4 or roll(25) == 1 then
    return junk()
  end
  local listed = type:match("^%((.*)%)%[%]$")
  if listed then
    return make_list(listed, name, depth)
  end
  type = pick(words((type:gsub("|", " "))))
  local class = type:match("^sortie%.(%a+)$")
  if type:sub(-2) == "[]" then
    return make_list(type:sub(1, -3), name, depth)
  elseif type:find("fun", 1, true) then
    return values.handler
  elseif MAKERS[type] then
    return MAKERS[type](name)
  elseif class then
    return declared.functions[class] and values.object(class) or make_record(type, depth)
  end
  return type:match('^"(.*)"$') or type ~= "nil" and MAKERS.table() or nil
end

function values.of(type, name)
  return make(type, name, 0)
end

function values.arguments(declaration)
  local parameters = declared.parameters(declaration)
  local arguments = {}
  for i, parameter in ipairs(parameters) do
    if not parameter.optional or roll(4) > 1 then
      arguments[i] = values.of(parameter.type, parameter.name)
    end
  end
  return table.unpack(arguments, 1, #parameters)
end

return values
