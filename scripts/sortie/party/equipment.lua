-- The party's pack, and a window in which its members take things from it and put them back.
local party = require "sortie.party"
local window = require "sortie.party.window"

local equipment = {}

sortie.event "open_pack"
sortie.event "stow_item"
sortie.event "take_item"

---Whether a unit may have an item: its `data.fits` lists the unit's type, or there is no such list.
---@param unit sortie.Unit
---@param item string
---@return boolean
function equipment.fits(unit, item)
  local types = party.data("item", item).fits
  for _, name in ipairs(types or {}) do
    if name == unit.type then
      return true
    end
  end
  return types == nil
end

---How many of each item the pack holds.
---@param game sortie.Game
---@return table<string, integer>
function equipment.pack(game)
  return game.campaign.pack or {}
end

---Puts items in the pack, by default one, or with a count below 0 takes them out.
---@param game sortie.Game
---@param item string
---@param count integer?
function equipment.store(game, item, count)
  assert(sortie.definition("item", item), "there is no item of that name")
  game.campaign.pack = equipment.pack(game)
  local total = (game.campaign.pack[item] or 0) + (count or 1)
  game.campaign.pack[item] = total > 0 and total or nil
end

---Gives a member an item to use at once. What it replaces goes into the pack.
---@param game sortie.Game
---@param unit sortie.Unit
---@param item string
function equipment.issue(game, unit, item)
  local slot = sortie.definition("item", item).slot
  local old = slot and unit:equipped(slot)
  unit:give(item)
  if old then
    unit:equip(item)
    unit:take(old)
    equipment.store(game, old)
  end
end

---A row about an item, for a button to be added to.
---@param item string
---@param value string?
---@return sortie.PanelRow
function equipment.row(item, value)
  local label, description = party.label("item", item), sortie.definition("item", item).description
  return {
    text = description and ("%s: %s"):format(label, description) or label,
    value = value,
    data = { item = item },
  }
end

---@param count integer
---@return string?
local function times(count)
  return count > 1 and ("× %d"):format(count) or nil
end

sortie.panel "purse" {
  rows = function(game)
    local gold = game.campaign.gold
    return game.exploring
        and not game.vars.window
        and {
          {
            text = gold and ("%d gold"):format(gold),
            style = "accent",
            raise = "open_pack",
            button = "Party",
          },
        }
      or nil
  end,
}

window.declare("pack", function(game, member)
  local rows = window.heading("The party", game.campaign.gold, member)
  for _, holding in ipairs(member:items()) do
    local row = equipment.row(holding.name, holding.equipped and "In use" or times(holding.count))
    row.raise, row.button = "stow_item", "Stow"
    rows[#rows + 1] = row
  end
  rows[#rows + 1] =
    { text = next(equipment.pack(game)) and "In the pack" or "The pack is empty.", style = "title" }
  for item, count in pairs(equipment.pack(game)) do
    local row = equipment.row(item, times(count))
    row.raise, row.button, row.disabled = "take_item", "Take", not equipment.fits(member, item)
    rows[#rows + 1] = row
  end
  return rows
end)

sortie.rule "open_pack" {
  on = "open_pack",
  run = function(game)
    window.open(game, { kind = "pack" })
  end,
}

sortie.rule "stow_item" {
  on = "stow_item",
  run = function(game, event)
    local state, member = window.shown(game, "pack")
    if state and member:has(event.data.item) then
      member:take(event.data.item)
      equipment.store(game, event.data.item)
    end
  end,
}

sortie.rule "take_item" {
  on = "take_item",
  run = function(game, event)
    local state, member = window.shown(game, "pack")
    local item = event.data.item
    if state and equipment.pack(game)[item] and equipment.fits(member, item) then
      equipment.store(game, item, -1)
      equipment.issue(game, member, item)
    end
  end,
}

sortie.rule "misfit_pickup" {
  on = "pickup",
  when = function(_, event)
    local item = event.name --[[@as string]]
    return sortie.definition("item", item) ~= nil
      and event.unit:has(item)
      and not equipment.fits(event.unit, item)
  end,
  run = function(game, event)
    event.unit:take(event.name)
    if event.unit.team == game.home then
      equipment.store(game, event.name)
    else
      game:place_item(event.name, event.to)
    end
  end,
}

return equipment
