local events_and = require "armory.events"

local common = {}

common.ALL_EVENTS = events_and {
  "heal",
  "present",
  "item_gained",
  "unequip",
  "pickup_placed",
  "pickup_removed",
  "ask",
  "camera",
  "talk",
  "reply",
  "door_closed",
  "door_locked",
  "door_unlocked",
  "platform_blocked",
  "alarm",
}

---Adds triggers that count every kind of event in the campaign's vars, and so into the hash.
---@param triggers sortie.Trigger[]
---@return sortie.Trigger[]
function common.counting(triggers)
  for _, kind in ipairs(common.ALL_EVENTS) do
    triggers[#triggers + 1] = {
      on = kind,
      priority = -1,
      when = function(game, event)
        return kind ~= "interact" or event.target ~= nil
      end,
      run = function(game)
        local cache = sortie.cache()
        cache.events = (cache.events or 0) + 1
        game.campaign.seen[kind] = (game.campaign.seen[kind] or 0) + 1
      end,
    }
  end
  return triggers
end

---@param hero sortie.Position
---@param witch sortie.Position
---@param others sortie.Placement[]
---@return sortie.Placement[]
function common.party_and(hero, witch, others)
  local items =
    { "cloud_boots", "flippers", "bow", "wand", "potion", "potion", "bomb", "philter", "phoenix_charm" }
  table.insert(
    others,
    1,
    { name = "hero", type = "soldier", team = "player", at = hero, items = items, max_hp = 40 }
  )
  table.insert(
    others,
    2,
    { name = "witch", type = "mage", team = "player", at = witch, items = { "wings", "feather" } }
  )
  return others
end

return common
