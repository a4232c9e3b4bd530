local player = require "tests.player"

describe("the orchard", function()
  local function lesson(game)
    return game:panel("lesson")[1].text
  end

  it("teaches each thing when it can be done, and once", function()
    local game = player.begin("orchard")
    local tam = player.await(game, "Tam")
    assert.are.equal("Moving", lesson(game))
    game:move(tam, { x = 5, y = 8 })
    game:units("enemy")[1]:teleport { x = 5, y = 6 }
    assert.are.equal("Attacking", lesson(game))
    game:use(tam, "shoot", tam:targets("shoot")[1])
    game:unit("Brenna"):hurt(10)
    player.await(game, "Osric")
    game:unit("Brenna"):teleport { x = 7, y = 9 }
    assert.are.equal("Healing", lesson(game))
  end)

  it("hides its lessons when asked to", function()
    local game = player.begin("orchard")
    player.await(game, "Tam")
    assert.is_true(player.press(game, "lesson", "hide_lessons"))
    assert.are.same({}, game:panel("lesson"))
  end)
end)

describe("the cliffs", function()
  it("keep two bags for wings, and are won with all three", function()
    local game, on_foot = player.begin("cliffs"), 0
    for _, pickup in ipairs(game:pickups()) do
      if pickup.name == "mailbag" then
        on_foot = on_foot
          + (
            game.map:path {
                from = game:unit("Brenna").at,
                to = pickup.at,
                mobility = require("rules.mobilities").on_foot,
              }
              and 1
            or 0
          )
        assert.is_false(game.over)
        game:unit("Isolde"):teleport(pickup.at)
      end
    end
    assert.are.same({ 1, "player", 1 }, { on_foot, game.winner, game.campaign.pack.feather_cloak })
  end)
end)

describe("the counting house", function()
  it("takes three, and opens its attic when Quill falls", function()
    local game = player.begin("counting_house")
    assert.are.same({ 3, "locked" }, { #game:units("player"), game:door("attic").state })
    game:unit("Quill"):hurt(999)
    game:unit("Brenna"):teleport { x = 4, y = 3, z = 12 }
    assert.are.same({ "open", "player" }, { game:door("attic").state, game.winner })
  end)
end)

describe("the churchyard", function()
  local function harm_to(game, foe)
    return game:unit("Brenna"):forecast("strike", foe)[1].most
  end

  it("makes the dead easier to hurt by a lamp that has been lit", function()
    local game = player.begin("churchyard")
    local skeleton = game:units("enemy")[1]
    game:unit("Brenna"):teleport { x = 2, y = 10 }
    skeleton:teleport { x = 2, y = 9 }
    local in_the_dark = harm_to(game, skeleton)
    game:unit("Osric"):walk { x = 4, y = 8 }
    assert.near(2 * in_the_dark, harm_to(game, skeleton), 1)
  end)

  it("has snuffers turn lamps to smoke", function()
    local game = player.begin("churchyard")
    game:spawn({ type = "snuffer", team = "enemy", at = { x = 5, y = 3 } }):walk { x = 5, y = 4 }
    assert.are.equal(1, #game.lights)
    assert.is_true(game:smoke_at { x = 5, y = 4 } > 0)
  end)

  it("is lost with Pip", function()
    local game = player.begin("churchyard")
    game:unit("Pip"):hurt(999)
    assert.are.equal("enemy", game.winner)
  end)
end)

describe("the powder yard", function()
  it("flags where a cannon is aimed, until it has fired", function()
    local game = player.begin("powder_yard")
    local at = { x = 5, y = 7 }
    game:use(player.await(game, "Prudence"), "cannonade", at)
    assert.are.equal("aim", game:pickup_at(at))
    game:wait(game.active)
    player.await(game, "Prudence")
    assert.is_nil(game:pickup_at(at))
  end)

  it("has drums that take a cannon with them", function()
    local game = player.begin("powder_yard")
    game:damage({ x = 4, y = 2 }, 3)
    assert.is_true(game:unit("Prudence").hp < game:unit("Prudence").max_hp)
    assert.is_false(game.map:ground({ x = 4, y = 2 }).solid)
  end)
end)

describe("the quarry", function()
  local BELL = { x = 3, y = 3 }

  local function ride_up(game, name)
    local unit = player.await(game, name)
    unit:teleport { x = 4, y = 5 }
    game:interact(unit)
    game:move(unit, { x = 4, y = 3 })
    game:interact(unit, BELL)
  end

  it("ends the Foreman's shift for a while when Osric rides up and rings", function()
    local game = player.begin("quarry")
    local foreman = game:unit("Foreman")
    ride_up(game, "Osric")
    assert.is_nil(foreman:status("on_shift"))
    tactics.run_until(game, function()
      return foreman:status("on_shift")
    end)
  end)

  it("lets others ring only once Osric is down", function()
    local game = player.begin("quarry")
    ride_up(game, "Tam")
    assert.is_not_nil(game:unit("Foreman"):status("on_shift"))
    game:unit("Osric"):hurt(999)
    game:interact("Tam", BELL)
    assert.is_nil(game:unit("Foreman"):status("on_shift"))
  end)
end)
