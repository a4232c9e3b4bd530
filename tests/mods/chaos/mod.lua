-- Any event may set off any change, which tries the engine in the middle of moves, casts and turns.
sortie.mod { name = "chaos", depends = { armory = "1.0" } }

local events_and = require "armory.events"
local blasts = require "sortie.blasts"

local EVENTS = events_and {
  "spotted",
  "vanished",
  "shot",
  "fall",
  "bump",
  "destroy",
  "body_hit",
  "body_rest",
  "body_removed",
}
local SIDES = { "north", "east", "south", "west" }
local ITEMS = { "wings", "cloud_boots", "flippers", "standard", "phoenix_charm", "bomb", "grenade" }
local STATUSES = { "barrier", "poison", "haste", "rooted", "rallying", "floating", "charmed", "thorns" }
local TYPES = { "gunner", "soldier", "mage", "harpy", "wisp", "ogre" }
local BODIES = { "keg", "ball" }
local TEAMS = { "player", "enemy", "ally", "neutral" }

sortie.body "keg" { shape = "box", mass = 8, floats = true }
sortie.body "ball" { size = 0.5, bounce = 80 }
sortie.item "grenade" { use = { throws = "ball", range = 5, area = { size = 1 }, damage = 3, push = 1 } }

---@generic T
---@param list T[]
---@return T
local function any(list)
  return list[math.random(#list)]
end

---@type (fun(game: sortie.Game, unit: sortie.Unit, at: sortie.Position))[]
local CHANGES = {
  function(game)
    game:set_door(any(game:doors()).name, any { "open", "closed", "locked" })
  end,
  function(game)
    game:send_platform(any(game:platforms()).name)
  end,
  function(game, unit)
    unit:hurt(math.random(12), any(game:units()))
  end,
  function(game, unit, at)
    game:damage(at, math.random(9), math.random(2) == 1 and any(SIDES) or nil, unit)
  end,
  function(game, unit, at)
    blasts.explode(game, at, { blast = 1, damage = { 2, 6 } }, unit)
  end,
  function(game, unit)
    unit:watch(any(unit:abilities()))
  end,
  function(game, unit)
    unit:heal(20)
  end,
  function(game, unit)
    unit:push(any(SIDES), math.random(3))
  end,
  function(game, unit, at)
    unit:teleport(at)
  end,
  function(game, unit, at)
    unit:walk(at)
  end,
  function(game, unit)
    unit:stop()
  end,
  function(game, unit)
    unit:set(any { "speed", "move", "hp", "sight" }, math.random(20))
  end,
  function(game, unit)
    unit:set_team(any(TEAMS))
  end,
  function(game, unit)
    unit:add_status(any(STATUSES))
  end,
  function(game, unit)
    unit:remove_status(any(STATUSES))
  end,
  function(game, unit)
    unit:give(any(ITEMS))
  end,
  function(game, unit)
    unit:take(any(ITEMS), 9)
  end,
  function(game, unit)
    return math.random(4) == 1 and unit:remove()
  end,
  function(game, unit, at)
    game:spawn { type = any(TYPES), team = any(TEAMS), at = at }
  end,
  function(game, unit, at)
    game:spawn { name = unit.name, type = any(TYPES), team = unit.team, at = at }
  end,
  function(game, unit, at)
    game:place_item(any(ITEMS), at)
  end,
  function(game, unit, at)
    game:set_terrain(at, any { "grass", "grass", "road", "ice" })
  end,
  function(game, unit, at)
    game:set_terrain(at, "water", math.random(3))
  end,
  function(game, unit, at)
    game:set_solid(at, math.random(3) == 1)
  end,
  function(game, unit, at)
    game:set_height(at, at.z + math.random(-2, 2))
  end,
  function(game, unit, at)
    game:set_wall(at, any(SIDES), any { "none", "low", "tall", "window", "grate" })
  end,
  function(game, unit, at)
    return #game:bodies() < 6 and game:spawn_body { type = any(BODIES), at = at, lift = math.random(0, 9) }
  end,
  function(game, unit, at)
    return #game:bodies() < 6 and game:throw { type = any(BODIES), from = unit.at, to = at }
  end,
  function(game)
    game:shove(any(game:bodies()), any(SIDES), math.random(4))
  end,
  function(game, unit, at)
    game:toss(any(game:bodies()), at)
  end,
  function(game, unit, at)
    game:impulse(at, 3, math.random(20))
  end,
  function(game)
    game:remove_body(any(game:bodies()))
  end,
  function(game, unit, at)
    game:add_smoke { at = at, radius = math.random(0, 2), density = 50 * math.random(0, 3), shots = 70 }
  end,
  function(game, unit, at)
    game:add_light { name = any { "lamp", "flare" }, at = at, radius = math.random(4), color = "#ffb060" }
  end,
  function(game)
    game:remove_light(any { "lamp", "flare" })
    game:set_ambient(math.random(0, 100))
  end,
  function(game, unit, at)
    game:set_solid(at, math.random(3) == 1, { light = 50, shots = 20 })
  end,
  function(game, unit)
    game:talk(unit, "Look out!", { "Where?" })
  end,
  function(game, unit)
    return math.random(3) == 1 and game:play("interlude", unit)
  end,
  function(game)
    return math.random(4) == 1 and game:travel(any { "timeline", "phases", "night" })
  end,
  function(game)
    return math.random(20) == 1 and game:finish "player"
  end,
}

---An impossible change raises, and must leave nothing half done.
---@param game sortie.Game
---@param unit sortie.Unit?
local function upset(game, unit)
  local units = game:units()
  local cache = sortie.cache()
  cache.upsets = (cache.upsets or 0) + 1
  if #units > 0 and #units < 12 and cache.upsets < 8 then
    local near = unit or any(units)
    local floors = game.map:floors(near.x + math.random(-1, 1), near.y + math.random(-1, 1))
    pcall(any(CHANGES), game, math.random(3) > 1 and near or any(units), floors[1] and any(floors) or near.at)
  end
end

sortie.scene("interlude", function(game, scene)
  -- By name, since another unit may take over from it.
  local name = scene.unit.name
  upset(game, game:unit(name))
  scene:say(game:unit(name), "What now?")
  if scene:ask(nil, "Once more?", { "No", "Yes" }) == "Yes" then
    upset(game, game:unit(name))
  end
end)

sortie.breakable "turf" { floor = "grass", hp = 7, sinks = 1 }
sortie.breakable "ice" { floor = "ice", hp = 2, leaves = "water", depth = 2 }
sortie.breakable "mound" { solid = "grass", hp = 5, leaves = "road" }
sortie.breakable "masonry" { wall = "tall", hp = 6, leaves = "low" }
sortie.breakable "fence" { wall = "low", hp = 3 }

sortie.invariant "no magazine holds less than nothing"(function(game)
  for _, unit in ipairs(game:units()) do
    assert(unit:ammo "carbine" >= 0, unit.name)
  end
end)

local triggers = {}
for i, kind in ipairs(EVENTS) do
  triggers[i] = {
    on = kind,
    run = function(game, event)
      if math.random(4) == 1 then
        upset(game, event.unit)
      end
    end,
  }
end

sortie.level "timeline" {
  map = {
    rows = { "...~....", "...~....", "...~....", "...~....", "........", "........" },
    floors = {
      { x = 3, y = 1, z = 3 },
      { x = 3, y = 2, z = 3 },
      { x = 4, y = 1, z = 3 },
      { x = 4, y = 2, z = 3 },
    },
    heights = { "00000000", "01200210", "01200210", "00000000", "00000000", "00000000" },
  },
  doors = { { at = { x = 1, y = 4 }, side = "east", hp = 5 }, { at = { x = 5, y = 4 }, side = "north" } },
  platforms = {
    { region = { x = 3, y = 4, width = 2, height = 2 }, stops = { { x = 3, y = 4, z = 4 } } },
    { at = { x = 3, y = 0 }, stops = { { x = 3, y = 3 } }, by = "round" },
  },
  bodies = {
    { type = "keg", at = { x = 3, y = 0 } },
    { type = "keg", at = { x = 2, y = 2 } },
    { type = "ball", at = { x = 4, y = 5 } },
  },
  remembered = true,
  next = "phases",
  entries = { { name = "corner", at = { x = 0, y = 0 } } },
  units = {
    { type = "soldier", team = "player", at = { x = 0, y = 0 }, items = { "wings", "cloud_boots" } },
    {
      name = "witch",
      type = "mage",
      team = "player",
      at = { x = 1, y = 0 },
      items = { "grenade", "grenade" },
    },
    { name = "giant", type = "ogre", team = "player", at = { x = 0, y = 4 } },
    { type = "ogre", team = "enemy", at = { x = 6, y = 4 } },
    { type = "gunner", team = "enemy", at = { x = 7, y = 2 } },
    { type = "gunner", team = "player", at = { x = 0, y = 2 } },
    { type = "harpy", team = "enemy", at = { x = 7, y = 0 } },
    { type = "wisp", team = "enemy", at = { x = 6, y = 0 } },
  },
  triggers = triggers,
}
sortie.level "phases" { extends = "timeline", turns = "phases", remembered = false, next = "timeline" }
sortie.level "night" { extends = "timeline", fog = true, ambient = 40, lights = { { at = { x = 4, y = 4 } } } }

sortie.invariant("a unit on a visible floor is seen", function(game)
  for _, team in ipairs(game:standing()) do
    for _, unit in ipairs(game:units()) do
      if not unit.aloft and game:seen(team, unit.at) == "visible" and not game:sees(team, unit) then
        return false
      end
    end
  end
end)
