-- The kinds of event that every test mod listens to.
local COMMON = {
  "level_start",
  "round_start",
  "round_end",
  "turn_start",
  "turn_end",
  "leave",
  "enter",
  "take_off",
  "land",
  "teleport",
  "displaced",
  "interact",
  "charge",
  "use",
  "hurt",
  "miss",
  "death",
  "spawn",
  "remove",
  "unit_changed",
  "status_added",
  "status_removed",
  "item_lost",
  "equip",
  "pickup",
  "map_changed",
  "say",
  "battle_end",
  "door_opened",
  "platform_moved",
}

---@param more string[]
---@return string[] kinds The common ones, then these.
return function(more)
  return table.move(more, 1, #more, #COMMON + 1, { table.unpack(COMMON) })
end
