-- Each four bytes of the input seed one call. It must work, or raise and leave the game as it was.
local declared = require "declared"
local values = require "values"
local roll, pick = values.roll, values.pick

local MOST_CALLS, MOST_DEFINITIONS, MOST_NESTED_CALLS = 300, 12, 12
local CLASS_WITH =
  { hash = "Game", stat = "Unit", floors = "Map", cure = "Cast", say = "Scene", best = "Survey" }

-- Taken from live objects, so that they can be called on stale ones and on things of another class.
local methods = {}

local function index(object, key)
  return object[key]
end

local function class_of(object)
  for method, class in pairs(CLASS_WITH) do
    local found, value = pcall(index, object, method)
    if found and type(value) == "function" then
      return class
    end
  end
end

local function harvest(value, depth)
  local class = type(value) == "userdata" and class_of(value)
  if class then
    values.keep(class, value)
    for _, declaration in ipairs(methods[class] and {} or declared.functions[class]) do
      methods[class] = methods[class] or {}
      methods[class][declaration.name] = value[declaration.name]
    end
  elseif type(value) == "table" and depth < 2 then
    for _, key in ipairs { 1, 2, "unit" } do
      harvest(rawget(value, key), depth + 1)
    end
  end
end

local function touch(class, object)
  if class == "vars" then
    object[values.of("string|integer")] = values.of("any|table|integer|nil")
    values.keep("vars", select(2, next(object)) or object)
    return #object, table.concat(object)
  end
  local field = pick(declared.fields("sortie." .. class)).name
  if field:find("vars") or field == "campaign" then
    values.keep("vars", object[field])
  end
  return object[field], tostring(object), object == values.object(class)
end

local function call(class)
  local object = values.object(class)
  if class == "vars" or not methods[class] or roll(8) == 1 then
    return touch(class, object)
  end
  local declaration = pick(declared.functions[class])
  return methods[class][declaration.name](
    roll(40) == 1 and values.of("any") or object,
    values.arguments(declaration)
  )
end

local function try(class)
  local worked, result = pcall(call, class)
  if worked then
    pcall(harvest, result, 0)
  end
  return worked, result
end

local game, nested_calls, is_excused

function values.handler(own_game, subject)
  is_excused = is_excused or own_game ~= game
  local class = class_of(subject) or "Unit"
  harvest(own_game, 0)
  harvest(subject, 0)
  for _ = 1, math.min(roll(5), nested_calls) do
    nested_calls = nested_calls - 1
    try(pick { class, class, class, "Game", "Unit", "Survey", "vars" })
  end
  if roll(3) == 1 then
    return values.of("sortie.Order|boolean|integer")
  end
end

local function call_module(may_define)
  local declaration = pick(declared.functions.sortie)
  local arguments = table.pack(values.arguments(declaration))
  local first = declared.parameters(declaration)[1]
  if may_define and first and first.name == "name" then
    arguments[1], arguments[2] = "made", arguments[2] or {}
  end
  local worked, result = pcall(sortie[declaration.name], table.unpack(arguments, 1, arguments.n))
  if worked and type(result) == "function" and arguments[2] == nil then
    pcall(result, {})
  elseif worked and declaration.name ~= "start" then
    harvest(result, 0)
  end
  -- The next use of a game raises the faults of a definition.
  pcall(function()
    game:hash()
  end)
end

local function start()
  local started, new = pcall(sortie.start, pick { "yard", "mist", "hall", "made" }, { seed = roll(9) })
  game = started and new or game
  if started then
    harvest(game, 0)
    harvest(game.map, 0)
    for _, unit in ipairs(game:units()) do
      harvest(unit, 0)
    end
  end
end

local MOVES = {
  function()
    game:use(game.active, "blast", pick(game:units()))
  end,
  function()
    game:move(game.active, values.of("sortie.Position"))
  end,
  function()
    game:play("chat")
  end,
  function()
    harvest(game.active:survey(), 0)
    try("Survey")
    try("Survey")
  end,
  function()
    game:undo()
  end,
  function()
    game:step()
  end,
  function()
    game:answer(1)
  end,
}

local function step()
  local way = roll(100)
  if not game or way == 1 then
    start()
  elseif way == 2 then
    collectgarbage()
  elseif way <= 4 then
    call_module(false)
  elseif way <= 25 then
    pcall(pick(MOVES))
  else
    local before, explored = game:hash(), game.exploring
    local worked, message =
      try(pick { "Game", "Game", "Game", "Unit", "Unit", "Unit", "Map", "Cast", "Survey" })
    -- What the handlers of another game do to this one is not taken back. Nor do they repeat themselves when
    -- a game that was exploring is played again to take a battle back.
    is_excused = is_excused or (explored and nested_calls < MOST_NESTED_CALLS)
    assert(worked or is_excused or game:hash() == before, message)
    if roll(6) == 1 then
      try(pick { "vars", "Scene" })
    end
  end
end

local file = assert(io.open(arg[2], "rb"))
local input = file:read(4 * MOST_CALLS) or ""
file:close()

require "world"(values.handler)
for at = 1, #input - 3, 4 do
  values.seed(string.unpack("<I4", input, at))
  nested_calls, is_excused = MOST_NESTED_CALLS, false
  if at < 4 * MOST_DEFINITIONS and input:byte(1) % 2 == 0 then
    call_module(true)
  else
    step()
  end
end
-- A scene that is asking runs again as a save opens, and these handlers never do the same twice.
if game and not game.question then
  pcall(sortie.start, "yard") -- It takes the faults of any `sortie.mod` since the latest start.
  local saved = game:snapshot()
  local opened = sortie.restore(saved)
  assert(
    opened:hash() == game:hash(),
    ("a save opens as another game:\n%s\n%s"):format(saved, opened:snapshot())
  )
end

-- A script that ends by itself raises the faults of its definitions, which are expected here.
error("every call was made")
