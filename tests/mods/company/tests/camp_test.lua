local equipment = require "sortie.party.equipment"

local game

local function row_of(panel, event, item)
  for _, row in ipairs(game:panel(panel)) do
    if row.raise == event and (not item or row.data.item == item) then
      return row
    end
  end
end

local function press(panel, event, item)
  local row = row_of(panel, event, item)
  assert.is_falsy(row.disabled)
  game:raise(row.raise, row.data)
end

before_each(function()
  game = sortie.start("camp")
  game:unit("ann"):lead()
end)

describe("a shop", function()
  before_each(function()
    game:visit("merchant")
  end)

  it("equips what it sells, and buys what that replaces for half", function()
    press("shop", "buy_item", "stick")
    press("shop", "buy_item", "sword")
    assert.are.same({ 0, "sword" }, { game.campaign.gold, game:unit("ann"):equipped("weapon") })
    press("shop", "sell_item", "stick")
    assert.are.same({ 5, {} }, { game.campaign.gold, equipment.pack(game) })
  end)

  it("offers a member only what fits", function()
    assert.is_false(row_of("shop", "buy_item", "sword").disabled)
    press("shop", "next_member")
    press("shop", "next_member")
    assert.are.equal("bo", game:panel("shop")[2].text)
    assert.is_true(row_of("shop", "buy_item", "sword").disabled)
  end)

  it("does no deal that its window does not offer", function()
    game.campaign.gold = 19
    equipment.store(game, "heirloom")
    assert.is_true(row_of("shop", "buy_item", "sword").disabled)
    game:raise("buy_item", { item = "sword" })
    game:raise("buy_item", { item = "heirloom" })
    game:raise("sell_item", { item = "heirloom" })
    game:raise("sell_item", { item = "stick" })
    press("shop", "close_window")
    game:raise("buy_item", { item = "bread" })
    assert.are.same({ 19, {} }, { game.campaign.gold, game:unit("ann"):items() })
  end)

  it("closes when the leader walks off", function()
    game:advance("south", 15)
    assert.are.same({}, game:panel("shop"))
  end)
end)

describe("the pack", function()
  it("passes an item to a member whom it fits", function()
    game:unit("ann"):give("sword")
    press("purse", "open_pack")
    press("pack", "stow_item", "sword")
    press("pack", "next_member")
    press("pack", "take_item", "sword")
    assert.are.same({ false, "sword" }, { game:unit("ann"):has("sword"), game:unit("cy"):equipped("weapon") })
    press("pack", "stow_item", "sword")
    press("pack", "next_member")
    assert.is_true(row_of("pack", "take_item", "sword").disabled)
  end)

  it("gets what a member picks up and cannot use, while a stranger leaves that lying", function()
    local spot = { x = 3, y = 1 }
    local function picks_up(name)
      game:place_item("sword", spot)
      game:unit(name):teleport(spot)
      game:unit(name):teleport(game:unit_at { x = 0, y = 1 } and { x = 1, y = 1 } or { x = 0, y = 1 })
      return { game:unit(name):has("sword"), equipment.pack(game).sword or 0, #game:pickups() }
    end
    assert.are.same({ false, 0, 1 }, picks_up("merchant"))
    assert.are.same({ false, 1, 0 }, picks_up("bo"))
    game:unit("bo"):teleport { x = 4, y = 1 }
    assert.are.same({ true, 1, 0 }, picks_up("cy"))
  end)

  it("makes and loses no item, whatever is pressed", function()
    equipment.store(game, "stick", 2)
    equipment.store(game, "sword", 2)
    equipment.store(game, "bread", 3)
    press("purse", "open_pack")
    for _ = 1, 200 do
      local rows = game:panel("pack")
      local row = rows[math.random(2, #rows)]
      if row.raise then
        game:raise(row.raise, row.data)
      end
    end
    for item, count in pairs { stick = 2, sword = 2, bread = 3 } do
      local total = equipment.pack(game)[item] or 0
      for _, unit in ipairs(game:units("player")) do
        total = total + unit:count(item)
      end
      assert.are.equal(count, total, item)
    end
  end)
end)
