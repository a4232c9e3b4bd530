-- Gold, and shops that sell to one member at a time and buy from the pack.
local equipment = require "sortie.party.equipment"
local party = require "sortie.party"
local window = require "sortie.party.window"

local shop = {}

local RESALE_PERCENT = 50

sortie.event "buy_item"
sortie.event "sell_item"

---@param game sortie.Game
---@return integer
function shop.gold(game)
  return game.campaign.gold or 0
end

---@param game sortie.Game
---@param amount integer
function shop.earn(game, amount)
  game.campaign.gold = shop.gold(game) + amount
end

---@param item string
---@return integer? price Nil for what is not traded.
local function price_of(item)
  return party.data("item", item).price
end

---Opens a shop's window. Each of the wares is an item with a `data.price`.
---@param game sortie.Game
---@param title string
---@param wares string[]
function shop.open(game, title, wares)
  for _, item in ipairs(wares) do
    assert(price_of(item), ("the ware %q is not an item with a data.price"):format(item))
  end
  window.open(game, { kind = "shop", title = title, wares = table.move(wares, 1, #wares, 1, {}) })
end

---@param game sortie.Game
---@param member sortie.Unit
---@param item string
---@return boolean
local function can_buy(game, member, item)
  local is_second = sortie.definition("item", item).slot and member:has(item)
  return equipment.fits(member, item) and price_of(item) <= shop.gold(game) and not is_second
end

window.declare("shop", function(game, member, state)
  local rows = window.heading(state.title, shop.gold(game), member)
  for _, item in ipairs(state.wares) do
    local row, owned = equipment.row(item, ("%d gold"):format(price_of(item))), member:count(item)
    row.value = owned > 0 and ("Has %d · %d gold"):format(owned, price_of(item)) or row.value
    row.raise, row.button, row.disabled = "buy_item", "Buy", not can_buy(game, member, item)
    row.style = equipment.fits(member, item) and "plain" or "dim"
    rows[#rows + 1] = row
  end
  for item in pairs(equipment.pack(game)) do
    if price_of(item) then
      local row = equipment.row(item, ("%d gold"):format(price_of(item) * RESALE_PERCENT // 100))
      row.raise, row.button, row.style = "sell_item", "Sell", "accent"
      rows[#rows + 1] = row
    end
  end
  return rows
end)

sortie.rule "buy_item" {
  on = "buy_item",
  run = function(game, event)
    local state, member = window.shown(game, "shop")
    for _, item in ipairs(state and state.wares or {}) do
      if item == event.data.item and can_buy(game, member, item) then
        shop.earn(game, -price_of(item))
        equipment.issue(game, member, item)
        game:sound("pickup")
        return
      end
    end
  end,
}

sortie.rule "sell_item" {
  on = "sell_item",
  run = function(game, event)
    local item = event.data.item
    if window.shown(game, "shop") and equipment.pack(game)[item] and price_of(item) then
      equipment.store(game, item, -1)
      shop.earn(game, price_of(item) * RESALE_PERCENT // 100)
      game:sound("pickup")
    end
  end,
}

sortie.rule "prize" {
  on = "battle_end",
  run = function(game, event)
    local gold = event.team == game.home and party.data("level", game.level).gold
    if gold then
      shop.earn(game, gold)
    end
  end,
}

return shop
