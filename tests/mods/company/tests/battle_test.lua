local experience = require "sortie.party.experience"

local game

local function at(x, y)
  return { x = x, y = y }
end

local function fielded()
  local names = {}
  for _, unit in ipairs(game:units("player")) do
    names[#names + 1] = not unit.guest and ("%s %d,%d"):format(unit.name, unit.x, unit.y) or nil
  end
  return table.concat(names, "; ")
end

before_each(function()
  game = sortie.start("field")
end)

describe("a deployment", function()
  it("fields as many as may fight, on its places, before any turn", function()
    assert.are.equal("ann 0,0; bo 0,1", fielded())
    assert.are.same({ "Begin the battle", "Bring in cy" }, game.question.choices)
    assert.is_nil(game.active)
    game:answer("Begin the battle")
    assert.are.equal("ann", game.active.name)
  end)

  it("moves a member, and swaps two", function()
    game:answer_at(at(0, 1))
    game:answer_at(at(0, 2))
    assert.are.equal("ann 0,0; bo 0,2", fielded())
    game:answer_at(at(0, 0))
    game:answer_at(at(0, 2))
    assert.are.equal("ann 0,2; bo 0,0", fielded())
  end)

  it("refuses a place that it does not offer", function()
    game:answer_at(at(0, 1))
    assert.has_error(function()
      game:answer_at(at(3, 0))
    end, "no question offers (3, 0)")
  end)

  it("has a reserve take the place of one who need not fight", function()
    game:answer("Bring in cy")
    assert.are.same({ { x = 0, y = 1, z = 0 } }, game.question.places)
    game:answer_at(at(0, 1))
    assert.are.equal("ann 0,0; cy 0,1", fielded())
    game:answer_at(at(0, 0))
    assert.are.same({ "Back" }, game.question.choices)
  end)

  it("remembers who was in reserve", function()
    game:answer_at(at(0, 1))
    game:answer("Keep in reserve")
    game:answer("Bring in cy")
    game:answer_at(at(0, 2))
    game:answer(1)
    game:use("ann", "jab", "rat")
    game:travel("field")
    assert.are.equal("ann 0,0; cy 0,1", fielded())
  end)

  it("is undone, saved and replayed", function()
    local before = game:hash()
    game:answer("Bring in cy")
    local loaded = sortie.restore(game:save())
    game:answer_at(at(0, 1))
    loaded:answer_at(at(0, 1))
    assert.are.equal(game:hash(), loaded:hash())
    assert.are.equal(game:hash(), sortie.restore(game:snapshot()):hash())
    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
    game:undo()
    game:undo()
    assert.are.equal(before, game:hash())
  end)
end)

describe("after it has begun,", function()
  before_each(function()
    game:answer(1)
  end)

  it("a foe is worth half to those who did not fell it, and a victory something to all", function()
    game:use("ann", "jab", "rat")
    local function points(name)
      return game:unit(name).vars.experience
    end
    assert.are.same({ 70, 50, 30 }, { points("ann"), points("bo"), points("cy") })
    assert.is_nil(points("guide"))
    assert.are.equal(37, game.campaign.gold)
  end)

  it("levels bring health and what the type learns, up to the last", function()
    local ann = game:unit("ann")
    ann:hurt(5)
    experience.grant(game, ann, 230)
    assert.are.same({ 3, 30, 16, 11 }, { ann:stat("level"), ann.vars.experience, ann.max_hp, ann.hp })
    assert.is_not_nil(ann:status("veteran"))
    assert.are.equal(20, experience.worth(game:unit("rat"), ann))
    experience.grant(game, ann, 99999)
    assert.are.same({ 99, 0 }, { ann:base("level"), ann.vars.experience })
  end)

  it("the fallen and the reserve travel on, rested and with their things", function()
    game:unit("bo"):give("sword")
    game:unit("bo"):add_status("sore")
    game:unit("bo"):hurt(99)
    game:use("ann", "jab", "rat")
    game:proceed()
    local bo = game:unit("bo")
    assert.are.same(
      { 3, 12, "sword", {} },
      { #game:units("player"), bo.hp, bo:equipped("weapon"), bo:statuses() }
    )
  end)

  it("an exit leaves nobody behind", function()
    game:move("ann", at(0, 3))
    assert.are.same({ "camp", 3 }, { game.level, #game:units("player") })
  end)

  it("nor does a script's journey", function()
    game:unit("bo"):hurt(99)
    game:travel("camp")
    assert.are.same({ "camp", 3 }, { game.level, #game:units("player") })
  end)

  for choice, level in pairs { ["Try again"] = "field", ["Fall back and prepare"] = "camp" } do
    it("a defeat can lead to the " .. level, function()
      experience.grant(game, game:unit("ann"), 100)
      for _, unit in ipairs(game:units("player")) do
        unit:hurt(99)
      end
      game:answer(choice)
      assert.are.same({ level, 14, 30 }, { game.level, game:unit("ann").hp, game.campaign.gold })
    end)
  end
end)
