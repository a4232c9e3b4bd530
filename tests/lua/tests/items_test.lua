local arena = require "arena"
local at, unit = arena.at, arena.unit

sortie.item "potion" { use = { healing = 6 } }
sortie.item "knife" { slot = "weapon", modifiers = { { stat = "attack", add = 1 } } }
sortie.ability "cleave" { damage = 9 }
sortie.item "axe" { slot = "weapon", abilities = { "cleave" } }
sortie.item "cloud" { slot = "feet", mobility = { kind = "air" } }
sortie.item "wings" { slot = "feet", mobility = { kind = "fly" } }

describe("an item", function()
  it("is used up, by an enemy too", function()
    local game = arena.start {
      units = {
        unit("rival", "enemy", 7, 4, { hp = 4, items = { "potion", "potion" } }),
        unit("hero", "player", 0, 0),
      },
    }
    game:step()
    assert.are.same({ 10, 1 }, { game:unit("rival").hp, game:unit("rival"):count("potion") })
    arena.refuses(game, "does not have that item", function()
      game:use("hero", "potion")
    end)
  end)

  it("works only in its slot, and displaces what was there", function()
    local game = arena.melee { items = { "knife", "axe" } }
    local hero = game:unit("hero")
    assert.are.same({ "knife", 1, { "jab" } }, { hero:equipped("weapon"), hero.attack, hero:abilities() })
    game:equip("hero", "axe")
    assert.are.equal("unequip equip", arena.kinds(game))
    assert.are.same({ 0, { "jab", "cleave" } }, { hero.attack, hero:abilities() })
    assert.is_true(hero.can_act and hero.can_move)
  end)

  local function lake(item)
    return arena.start {
      map = { rows = { ".~~~~." }, legend = { ["~"] = { terrain = "water", depth = 4 } } },
      units = { unit("hero", "player", 0, 0, { items = { item } }), unit("rival", "enemy", 5, 0) },
    }
  end

  it("that held its wearer over deep water sets it on the nearest free shore when lost", function()
    local game = lake("cloud")
    game:move("hero", at(4, 0))
    game:unit("hero"):take("cloud")
    assert.are.equal("displaced", arena.kinds(game, "displaced death"))
    assert.are.equal("0,0", arena.place(game:unit("hero")))
  end)

  it("that is lost in mid-flight ends the move on the last firm ground", function()
    local game = arena.start {
      map = { rows = { "..~~..." } },
      units = {
        unit("hero", "player", 0, 0, { items = { "wings" }, move = 9 }),
        unit("rival", "enemy", 6, 0),
      },
      triggers = {
        {
          on = "enter",
          at = at(2, 0),
          run = function(_, event)
            event.unit:take("wings")
          end,
        },
      },
    }
    game:move("hero", at(4, 0))
    assert.are.equal("1,0", arena.place(game:unit("hero")))
    assert.are.equal("hero", game:unit_at(at(1, 0)).name)
    assert.is_nil(game:unit_at(at(2, 0)))
  end)

  it("drops where its owner dies, to be picked up", function()
    sortie.unit "mule" { hp = 1, drops = { "axe", { item = "potion" }, { item = "knife", chance = 0 } } }
    local game = arena.start {
      units = {
        unit("hero", "player", 0, 0),
        unit("mule", "enemy", 1, 0, { type = "mule" }),
        unit("rival", "enemy", 7, 4),
      },
    }
    game:use("hero", "jab", "mule")
    assert.are.equal(2, #game:pickups())
    game:move("hero", at(1, 0))
    assert.are.equal("axe", game:unit("hero"):equipped("weapon"))
  end)
end)

describe("a pickup", function()
  sortie.pickup "tonic" {
    take = function(_, taker)
      taker:heal(10)
    end,
  }
  sortie.pickup "coin" {
    take = function(game)
      game.vars.coins = (game.vars.coins or 0) + 1
      game:place_pickup("coin")
    end,
  }

  it("is back after an undo, and the health is not", function()
    local game = arena.melee({ hp = 5 }, nil, { pickups = { { type = "tonic", at = at(1, 2) } } })
    game:move("hero", at(0, 2))
    assert.are.same({ 15 }, { game:unit("hero").hp, game:pickup_at(at(1, 2)) })
    game:undo()
    assert.are.same({ 5, "tonic" }, { game:unit("hero").hp, game:pickup_at(at(1, 2)) })
  end)

  it("can reappear on a random free cell, and a restart puts it back", function()
    local level = arena.level {
      map = { rows = { "..#~..." } },
      units = { unit("hero", "player", 0, 0), unit("rival", "enemy", 6, 0) },
      pickups = { { type = "coin", at = at(1, 0) } },
    }
    local seen = {}
    for seed = 1, 40 do
      local game = sortie.start(level, { seed = seed })
      game:move("hero", at(1, 0))
      seen[game:pickups()[1].at.x] = true
      game:restart()
      assert.are.same({ { name = "coin", at = at(1, 0, 0) } }, game:pickups())
    end
    assert.are.same({ [0] = true, [4] = true, [5] = true }, seen)
  end)

  it("stays where it is when a trigger whisks the unit away first", function()
    local function whisk(_, event)
      event.unit:teleport(at(6, 0))
    end
    local game = arena.start {
      pickups = { { type = "tonic", at = at(1, 0) } },
      triggers = { { on = "enter", run = whisk } },
    }
    game:move("hero", at(1, 0))
    assert.are.equal("tonic", game:pickup_at(at(1, 0)))
  end)

  it("is not taken from the wing", function()
    local game = arena.start {
      map = { rows = { ".~.~.." } },
      units = {
        unit("hero", "player", 0, 0, { items = { "wings" }, move = 5 }),
        unit("rival", "enemy", 5, 0),
      },
      pickups = { { type = "tonic", at = at(2, 0) }, { item = "potion", at = at(4, 0) } },
    }
    game:move("hero", at(4, 0))
    assert.are.same({ "tonic", true }, { game:pickup_at(at(2, 0)), game:unit("hero"):has("potion") })
  end)
end)
