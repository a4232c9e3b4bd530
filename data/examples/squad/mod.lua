sortie.mod {
  name = "squad",
  version = "1.0.0",
  title = "The Relay Station",
  description = "A squad shooter seen from above. Go from cover to cover through the fog, take the codes, and get out.",
}

local blasts = require "sortie.blasts"

-- One picture for each layer, all with the same frames. `with` ties a layer to an item that is worn.
sortie.sheet "soldier" {
  image = "art/body.png",
  frame = { 36, 36 },
  anchor = { 18, 26 },
  directions = { "down", "right", "up" },
  team_colors = { "#ff00ff", "#b000b0" },
  animations = {
    idle = { row = 0, frames = 1 },
    walk = { row = 0, column = 1, frames = 4, time = 90 },
    attack = { row = 0, column = 5, frames = { 0, 1, 0 }, time = 90, strike = 1 },
    fall = { row = 0, column = 7, frames = 2, time = 160 },
  },
  layers = {
    { image = "art/vest.png", with = "vest" },
    { image = "art/helmet.png", with = "helmet" },
    { image = "art/carbine.png", with = "carbine", behind = { "up" } },
    { image = "art/shotgun.png", with = "shotgun", behind = { "up" } },
    { image = "art/marksman.png", with = "marksman", behind = { "up" } },
  },
}

-- How things look on the ground.
for row, name in ipairs { "carbine", "shotgun", "marksman", "vest", "helmet", "medkit", "codes" } do
  sortie.sheet(name, {
    image = "art/loot.png",
    frame = { 20, 20 },
    anchor = { 10, 12 },
    animations = { idle = { row = row - 1 } },
  })
end

sortie.load "weapons.json"
sortie.item "codes" { sprite = "codes", description = "Bring them to the landing pad." }

sortie.unit "trooper" {
  sprite = "soldier",
  hp = 14,
  move = 5,
  sight = 6,
  mobility = { diagonals = true, costs = { grass = 1, road = 1, floor = 1, oil = 1 } },
  abilities = { "keep_watch" },
}
sortie.unit "guard" { extends = "trooper", hp = 10, move = 4 }

-- Whoever falls leaves what they carried, the codes included.
sortie.rule "loot" {
  on = "death",
  run = function(game, event)
    local unit = event.unit
    local item = unit:has "codes" and "codes" or unit:equipped "armor" or unit:equipped "weapon"
    if item and game:pickup_at(event.at) ~= "codes" then
      unit:take(item)
      game:place_item(item, event.at)
    end
  end,
}

sortie.breakable "sandbags" { wall = "low", hp = 10 }
sortie.breakable "fuel" { solid = "oil", hp = 3 } -- Drums stand on tiles of this terrain.
sortie.rule "fuel burns" {
  on = "destroy",
  when = function(_, event)
    return event.name == "fuel"
  end,
  run = function(game, event)
    blasts.explode(game, event.at, { blast = 2, damage = { 7, 9 } }, event.source)
  end,
}

-- The map holds the walls, the units and the loot. The landing pad is an object of our own class.
local map = sortie.load_map "station.tmx"
local PAD = map:objects("pad")[1].region

sortie.level "station" {
  label = "Relay Station",
  map = map,
  turns = "phases",
  fog = true,
  undo = "safe",
  goals = {
    {
      text = "Bring the codes to the landing pad",
      judge = function(game)
        for _, unit in ipairs(game:units "player") do
          if unit:has "codes" and unit:is_in(PAD) then
            return "player"
          end
        end
      end,
    },
    { kind = "rout", text = "Or defeat every guard" },
  },
  triggers = {
    {
      on = "level_start",
      run = function(game)
        game:talk(
          "Lead",
          "The codes are in the north-east room. Stay behind sandbags, and take any gear you find."
        )
      end,
    },
    {
      on = "pickup",
      once = true,
      when = function(_, event)
        return event.name == "codes" and event.team == "player"
      end,
      run = function(game, event)
        game:talk(event.unit, "That tripped an alarm. More are coming up the road!")
        game:flash(nil, { color = "#ff3030" })
        for _, gate in ipairs(map:objects "reserve") do
          game:spawn({ type = "guard", team = "enemy", at = gate.at }):give "carbine"
        end
      end,
    },
  },
}

sortie.invariant "there is one set of codes"(function(game)
  local count = 0
  for _, unit in ipairs(game:units()) do
    count = count + unit:count "codes"
  end
  for _, pickup in ipairs(game:pickups()) do
    count = count + (pickup.name == "codes" and 1 or 0)
  end
  return count == 1
end)
