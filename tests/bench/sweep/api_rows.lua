-- Makes a row of each line of calls.lua in each setting.
local calls = require "calls"
local start_field = require "field"

-- The side of the map and the number of units, as they are and ten times that.
local SETTINGS = {
  { name = "small", sizes = { { 32, 20 }, { 100, 200 } } },
  { name = "crowd", sizes = { { 320, 200 }, { 1024, 2000 } } },
  { name = "fog", sizes = { { 320, 200 }, { 1024, 2000 } }, fog = true },
}

local PLACES = [[
  local here, near, there = { x = 4, y = 4 }, { x = 4, y = 6 }, { x = 8, y = 4 }
  local mobility, nothing = sortie.mobility(), function() end
]]

local NAMES = [[
  local unit, foe, map = game:unit "ada", game:unit "foe", game.map
]]

-- What makes one operation of a line. HANDLER is the name of a definition that runs it.
local BODIES = {
  ask = "local _ = LINE",
  survey = "local survey = unit:survey() local _ = LINE",
  change = "LINE game:restart()",
  explore = "LINE",
  effect = "unit:give 'HANDLER' unit:forecast('HANDLER', foe) game:use(unit, 'HANDLER', foe) game:restart()",
  scene = "game:play 'HANDLER' game:restart()",
}

local function compile(source)
  return assert(load(PLACES .. source, "=" .. source:match "[^\n]*$"))
end

local function define_handler(how, line, name)
  local function handler()
    return compile(
      ("return function(game, %s) %s %s end"):format(how == "scene" and how or "cast", NAMES, line)
    )()
  end
  if how == "effect" then
    sortie.item(name, { use = { target = "enemy", range = 6, effect = handler() } })
  elseif how == "scene" then
    sortie.scene(name, handler())
  end
end

local games = {}

local function game_for(setting, size, explores)
  local key = setting.name .. size .. tostring(explores)
  if not games[key] then
    local level = { fog = setting.fog, ambient = setting.fog and 60, explore = explores and { seen = false } }
    games[key] = start_field(setting.sizes[size][1], setting.sizes[size][2], level)
  end
  return games[key]
end

local function operation_of(how, line, handler, game)
  local body = BODIES[how]:gsub("%u+", { LINE = line, HANDLER = handler })
  local far = "local far = { x = map.width - 2, y = map.height - 2 }\n"
  return compile("local game = ..." .. NAMES .. far .. "return function() " .. body .. " end")(game)
end

local rows, lines = {}, {}

for _, group in ipairs(calls) do
  for _, growth in ipairs { "same", "grows" } do
    for line in (group[growth] or ""):gmatch "%S[^\n]*" do
      lines[#lines + 1] =
        { text = line, how = group.how, grows = growth == "grows", handler = "line" .. #lines }
      define_handler(group.how, line, lines[#lines].handler)
    end
  end
end

for _, setting in ipairs(SETTINGS) do
  for _, line in ipairs(lines) do
    rows[#rows + 1] = {
      name = setting.name .. "/" .. line.text:sub(1, 48),
      grows = line.grows,
      prepare = function(size)
        return operation_of(line.how, line.text, line.handler, game_for(setting, size, line.how == "explore"))
      end,
    }
  end
end

return rows
