-- Calls every declared function with seeded junk. Each must work, or raise and change nothing.
local shell = require "shell"

local ROUNDS = tonumber(os.getenv("SORTIE_ROUNDS")) or 6000

local calls = { Game = {}, Unit = {}, Map = {}, Cast = {}, Scene = {}, sortie = {} }
local field_names = {}
local types = shell.sortie("api", "--types").out
for owner, name in types:gmatch("\nfunction (%a+)[.:]([%l_]+)%(") do
  table.insert(calls[owner] or {}, name)
end
for name in types:gmatch("@field ([%l_]+)") do
  field_names[#field_names + 1] = name
end

local function pick(list)
  return list[math.random(#list)]
end

local cyclic = {}
cyclic[1], cyclic.x = cyclic, cyclic
local SCALARS =
  { false, true, 0, 1, 2, 3, -1, 0.5, 1e9, -1e9, 2 ^ 40, math.mininteger, math.huge, 0 / 0, print, cyclic }
local WORDS =
  { "", "\0", "hero", "rival", "ogre", "jab", "blast", "squire", "boots", "potion", "haste", "tonic", "bell" }
for word in
  ("north east player enemy yard hall door chat seek speed hp feet tall water grass enter fly"):gmatch("%l+")
do
  WORDS[#WORDS + 1] = word
end

local objects = {}

local function junk(depth)
  local kind = math.random(depth > 2 and 6 or 9)
  if kind <= 3 then
    return pick(kind == 1 and SCALARS or WORDS)
  elseif kind == 4 then
    return pick(objects)
  elseif kind <= 6 then
    return { x = math.random(-1, 6), y = math.random(-1, 3), z = pick { false, false, 0, 3 } or nil }
  end
  local fields = kind == 7 and { type = pick(WORDS), team = "enemy", at = junk(9) } or {}
  for i = 1, math.random(0, 3) do
    fields[kind == 8 and i or pick(field_names)] = junk(depth + 1)
  end
  return fields
end

local function call_with_junk(owner, object)
  local arguments = {}
  for i = 1, 4 do
    arguments[i] = junk(0)
  end
  local name = pick(calls[owner])
  local count = math.random(0, 4)
  if owner == "sortie" then
    return pcall(sortie[name], table.unpack(arguments, 1, count))
  end
  return pcall(function()
    return object[name](object, table.unpack(arguments, 1, count))
  end)
end

local function meddle(owner, object, game)
  objects[math.random(8)] = object
  for _ = 1, 6 do
    call_with_junk(owner, object)
    call_with_junk("Game", game)
  end
end

sortie.event "bell"
sortie.status "haste" { duration = 1, modifiers = { { stat = "speed", percent = 50 } } }
sortie.item "boots" { slot = "feet", mobility = { kind = "air" } }
sortie.item "potion" { use = { healing = 3 } }
sortie.pickup "tonic" {}
sortie.ability "jab" { damage = 1 }
sortie.ability "blast" {
  range = 9,
  effect = function(game, cast)
    meddle("Cast", cast, game)
  end,
}
sortie.scene("chat", function(game, scene)
  meddle("Scene", scene, game)
end)
sortie.unit "squire" { hp = 50, abilities = { "jab", "blast" } }
sortie.unit "ogre" { size = 2 }
sortie.level "hall" {
  map = { rows = { "...", "..." } },
  entries = { { name = "door", at = { x = 0, y = 0 } } },
}
sortie.level "yard" {
  map = { rows = { "...~..", "...~..", ".#.~.." }, floors = { { x = 3, y = 1, z = 3 } } },
  turn_limit = 4,
  units = {
    { name = "hero", type = "squire", team = "player", at = { x = 0, y = 0 } },
    { name = "rival", type = "squire", team = "enemy", at = { x = 1, y = 0 } },
    { name = "ogre", type = "ogre", team = "enemy", at = { x = 4, y = 0 } },
  },
  triggers = {
    {
      on = "enter",
      run = function(game, event)
        meddle("Unit", event.unit, game)
      end,
    },
  },
}

shell.case("a call on a game, a unit or a map works, or changes nothing", function()
  local game, worked
  worked = 0
  for round = 1, ROUNDS do
    if round % 40 == 1 then
      game = sortie.start("yard", { seed = round })
      objects = {
        game,
        game.map,
        game.vars,
        game:unit("hero"),
        game:unit("rival"),
        game:unit("ogre"),
        objects[4] or 0,
        0,
      }
    end
    local owner = pick { "Game", "Game", "Unit", "Map" }
    local before = game:hash()
    if call_with_junk(owner, ({ Game = game, Unit = pick(objects), Map = game.map })[owner]) then
      worked = worked + 1
    else
      shell.equal(before, game:hash())
    end
  end
  assert(worked > ROUNDS // 50 and worked < ROUNDS // 2, worked)
end)

shell.case("a definition works, or raises, and the sound levels still start", function()
  local before = sortie.start("yard"):hash()
  for _ = 1, ROUNDS // 2 do
    call_with_junk("sortie")
  end
  pcall(sortie.start, "yard")
  shell.equal(before, sortie.start("yard"):hash())
end)

shell.finish()
