local arena = require "arena"
local at, unit = arena.at, arena.unit

sortie.status "haste" { modifiers = { { stat = "speed", percent = 10 } } }
sortie.status "nimble" { modifiers = { { stat = "dodge", of = "speed", percent = 15 } } }
sortie.status "winded" { modifiers = { { stat = "speed", add = -20 } } }

describe("stats", function()
  it("come to one value whichever status came first", function()
    for _, order in ipairs { { "haste", "nimble", "winded" }, { "nimble", "winded", "haste" } } do
      local hero = arena.melee({ speed = 120, dodge = 2 }):unit("hero")
      for _, status in ipairs(order) do
        hero:add_status(status)
      end
      assert.are.same({ 110, 18, 120 }, { hero.speed, hero.dodge, hero:base("speed") })
    end
  end)

  it("explain each part of a value", function()
    local hero = arena.melee({ speed = 100, dodge = 2, statuses = { "haste", "nimble" } }):unit("hero")
    assert.are.same({
      value = 18,
      { kind = "base", source = "squire", add = 2, percent = 0 },
      { kind = "status", source = "nimble", add = 16, percent = 15, of = "speed" },
    }, hero:explain("dodge"))
  end)

  it("can be a mod's own, and derived for every unit", function()
    sortie.stat "might" { default = 4 }
    sortie.stat "carry" { most = 25, modifiers = { { of = "might", percent = 300 } } }
    local game = arena.melee { might = 10 }
    assert.are.same({ 25, 12 }, { game:unit("hero").carry, game:unit("rival"):stat("carry") })
  end)

  it("lower health with its maximum, and do not raise it", function()
    sortie.status "frail" { modifiers = { { stat = "hp", percent = -50 } } }
    local hero = arena.melee():unit("hero")
    hero:add_status("frail")
    hero:remove_status("frail")
    assert.are.same({ 10, 20 }, { hero.hp, hero.max_hp })
  end)

  it("start from the type that a type extends", function()
    sortie.unit "veteran" { extends = "squire", move = 6 }
    local hero = arena.melee({ type = "veteran" }):unit("hero")
    assert.are.same({ 20, 6, { "jab" } }, { hero.hp, hero.move, hero:abilities() })
  end)
end)

describe("a status", function()
  local function log(word)
    return function(game, bearer, source)
      game.vars.log = (game.vars.log or "") .. word .. ":" .. bearer.name .. ":" .. tostring(source) .. " "
    end
  end

  it("ticks for its duration, and runs its hooks", function()
    sortie.status "poison" { duration = 2, added = log("added"), tick = log("tick"), removed = log("removed") }
    local game = arena.melee()
    game:unit("rival"):add_status("poison", nil, "hero")
    for _ = 1, 3 do
      arena.next_turn_of(game, "hero")
    end
    assert.are.equal("added:rival:hero tick:rival:hero tick:rival:hero removed:rival:hero ", game.vars.log)
  end)

  it("does not count the turn that it was gained in", function()
    local game = arena.melee()
    game:unit("hero"):add_status("nimble", 1)
    arena.next_turn_of(game, "hero")
    assert.is_not_nil(game:unit("hero"):status("nimble"))
    game:wait("hero")
    assert.is_nil(game:unit("hero"):status("nimble"))
  end)

  for stacking, wanted in pairs {
    refresh = { 1, 3, 1 },
    extend = { 1, 7, 1 },
    add = { 2, 3, 2 },
    keep = { 1, 1, 1 },
  } do
    it("stacks by the rule " .. stacking, function()
      sortie.status(
        stacking,
        { duration = 3, stacking = stacking, max_stacks = 2, modifiers = { { stat = "aim", add = 1 } } }
      )
      local rival = arena.melee():unit("rival")
      rival:add_status(stacking, 1)
      rival:add_status(stacking)
      rival:add_status(stacking)
      assert.are.same(wanted, { rival:status(stacking).stacks, rival:status(stacking).turns, rival.aim })
    end)
  end

  it("can stop moves and abilities", function()
    sortie.status "stunned" { stops_moves = true, stops_abilities = true }
    local game = arena.melee { statuses = { "stunned" } }
    arena.refuses(game, "a status stops it", function()
      game:move("hero", at(0, 2))
    end)
    assert.are.same({}, game:unit("hero"):ready())
    game:step()
    assert.are.equal("rival", game.active.name)
  end)

  it("can answer what is done to its bearer, and what its bearer does", function()
    sortie.status "thorns" {
      triggers = {
        {
          on = "hurt",
          when = function(_, event)
            return event.source ~= nil
          end,
          run = function(_, event)
            event.source:hurt(2)
          end,
        },
      },
    }
    sortie.status "leech" {
      triggers = {
        {
          on = "hurt",
          as_other = true,
          run = function(_, event, bearer)
            bearer:heal(event.amount)
          end,
        },
      },
    }
    local game = arena.melee({ hp = 10, statuses = { "leech" } }, { statuses = { "thorns" } })
    game:use("hero", "jab", "rival")
    assert.are.same({ 13, 15 }, { game:unit("hero").hp, game:unit("rival").hp })
  end)
end)

describe("an aura", function()
  sortie.unit "captain" { extends = "squire", aura = { status = "haste", range = 2 } }

  it("follows who is near, and ends with its bearer", function()
    local game = arena.start {
      units = {
        unit("hero", "player", 0, 0),
        unit("captain", "player", 4, 0, { type = "captain" }),
        unit("rival", "enemy", 5, 0),
      },
    }
    local function hasted(name)
      return game:unit(name):status("haste") ~= nil
    end
    assert.are.same({ false, true, false }, { hasted("hero"), hasted("captain"), hasted("rival") })
    game:unit("hero"):teleport(at(2, 0))
    assert.is_true(hasted("hero"))
    game:unit("captain"):hurt(99)
    assert.is_false(hasted("hero"))
  end)
end)
