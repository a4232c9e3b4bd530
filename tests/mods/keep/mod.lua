-- With the armory, this uses every part of the API, so that random play on it tests the whole engine.
sortie.mod {
  name = "keep",
  version = "1.0.0",
  description = "A moat, a crypt, an arena, a causeway and the butts.",
  depends = { armory = "1.1" },
  start = "moat",
  vars = { gold = 2, seen = {} },
}

sortie.ability "slash" { override = true, damage = { 3, 6 } }
sortie.team "beasts" { color = "#806040", allies = { "enemy" } }
sortie.team "rivals" { human = true }
sortie.event "alarm"

sortie.ai("looter", function(game, unit)
  local turns = (unit.vars.orders or 0) + 1
  if unit:has "wand" and unit:equipped "weapon" ~= "wand" then
    return { equip = "wand" }
  end
  local places = {}
  for _, pickup in ipairs(game:pickups()) do
    places[#places + 1] = pickup.at
  end
  local stop = unit.can_move and #places > 0 and unit:approach(places)
  if stop then
    return { move = stop, remember = { orders = turns, last = { x = stop.x, y = stop.y } } }
  end
  for _, ability in ipairs(unit:ready()) do
    local targets = unit:targets(ability)
    local target = #targets > 0 and targets[math.random(#targets)]
    if target and unit:is_enemy(target) and #unit:forecast(ability, target) > 0 then
      return { use = ability, on = target }
    end
  end
  return { face = "north", remember = { orders = turns } }
end)

sortie.unit "thief" {
  extends = "soldier",
  hp = 10,
  ai = "looter",
  items = { "bow" },
  drops = { { pickup = "coin" } },
}

require "levels.moat"
require "levels.crypt"
require "levels.arena"
require "levels.butts"

sortie.invariant "gold is never owed"(function(game)
  return game.campaign.gold >= 0
end)

sortie.invariant "a table kept in two places stays one"(function(game)
  local purse = game.vars.purse
  return not purse or purse.count == game.campaign.purse.count
end)
