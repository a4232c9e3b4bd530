local arena = require "arena"
local at, unit = arena.at, arena.unit

sortie.ability "bow" { range = { 2, 4 }, damage = 3, target = "enemy" }
sortie.unit "archer" { hp = 20, abilities = { "bow" } }

-- The rival is listed first, and so acts first.
local function facing(rival, hero_x, fields)
  fields = fields or {}
  fields.units = { unit("rival", "enemy", 0, 0, rival), unit("hero", "player", hero_x, 0) }
  return arena.start(fields)
end

describe("seek", function()
  it("goes round what is in its way", function()
    local game = facing({ ai = "seek" }, 2, { map = { rows = { ".#.", ".#.", ".#.", "..." } } })
    game:step()
    arena.next_turn_of(game, "rival")
    game:step()
    assert.are.same({ "2,1", 15 }, { arena.place(game:unit("rival")), game:unit("hero").hp })
  end)

  it("stops at the edge of its range, and backs off from too near", function()
    for hero_x, distance in pairs { [7] = 4, [1] = 2 } do
      local game = facing({ type = "archer", ai = "seek" }, hero_x)
      game:step()
      assert.are.same({ distance, 17 }, { game:unit("rival"):distance("hero"), game:unit("hero").hp })
    end
  end)

  it("closes in even when a friend holds the only place to strike from", function()
    local game = arena.start {
      map = { rows = { "......" } },
      units = { unit("rival", "enemy", 0, 0), unit("front", "enemy", 4, 0), unit("hero", "player", 5, 0) },
    }
    game:step()
    assert.are.same({ "3,0", 20 }, { arena.place(game:unit("rival")), game:unit("front").hp })
  end)

  it("finishes off the one that it can", function()
    local game = arena.start {
      units = {
        unit("rival", "enemy", 1, 0),
        unit("hale", "player", 0, 0),
        unit("faint", "player", 2, 0, { hp = 5 }),
      },
    }
    game:step()
    assert.is_false(game:unit("faint").alive)
  end)

  it("keeps a blast off its friends", function()
    sortie.ability "blast" { range = 5, damage = 4, area = { size = 1 } }
    sortie.unit "bomber" { abilities = { "blast" }, move = 0 }
    local game = arena.start {
      units = {
        unit("rival", "enemy", 0, 0, { type = "bomber" }),
        unit("friend", "enemy", 3, 0),
        unit("hero", "player", 4, 0),
      },
    }
    game:step()
    assert.are.equal(20, game:unit("hero").hp)
  end)
end)

describe("the nearest enemy", function()
  it("is the first listed of those nearest that live", function()
    local game = arena.start {
      units = {
        unit("hero", "player", 3, 0),
        unit("far", "enemy", 7, 4),
        unit("a", "enemy", 5, 0),
        unit("b", "enemy", 1, 0),
      },
    }
    assert.are.equal("a", game.active:nearest_enemy().name)
    game:unit("a"):hurt(99)
    assert.are.equal("b", game.active:nearest_enemy().name)
  end)
end)

describe("wander", function()
  it("goes where its seed says, without touching the game's dice", function()
    local level = facing({ ai = "wander" }, 7, { undo = "safe" }).level
    local places, count = {}, 0
    for seed = 1, 30 do
      local game = sortie.start(level, { seed = seed })
      game:step()
      local place = arena.place(game:unit("rival"))
      count, places[place] = count + (places[place] and 0 or 1), true
      game:rewind(1)
      game:step()
      assert.are.equal(place, arena.place(game:unit("rival")))
    end
    assert.is_true(count > 6)
  end)
end)

describe("guard", function()
  it("holds its post, strikes whoever comes near, and goes back", function()
    local game = facing({ ai = "guard" }, 7)
    local rival, hero = game:unit("rival"), game:unit("hero")
    game:step()
    assert.are.equal("0,0", arena.place(rival))
    game:move("hero", at(4, 0))
    arena.next_turn_of(game, "rival")
    game:step()
    assert.are.same({ "3,0", 15 }, { arena.place(rival), hero.hp })
    hero:teleport(at(7, 4))
    arena.next_turn_of(game, "rival")
    game:step()
    assert.are.equal("0,0", arena.place(rival))
  end)
end)

describe("retaliate", function()
  it("shoots back only once it is hurt", function()
    local game = facing({ ai = "retaliate", type = "archer" }, 3)
    game:step()
    assert.are.equal(20, game:unit("hero").hp)
    game:unit("rival"):hurt(1, "hero")
    arena.next_turn_of(game, "rival")
    game:step()
    assert.are.equal(17, game:unit("hero").hp)
  end)
end)

describe("a mod's own AI", function()
  it("remembers through its order, which an undo forgets", function()
    local game = facing({
      ai = function(_, self)
        return { face = "south", remember = { turns = (self.vars.turns or 0) + 1 } }
      end,
    }, 7)
    game:step()
    assert.are.same({ 1, "south" }, { game:unit("rival").vars.turns, game:unit("rival").facing })
    game:undo()
    assert.is_nil(game:unit("rival").vars.turns)
  end)

  for words, ai in pairs {
    ["an AI only reads the game"] = function(_, self)
      self.vars.x = 1
    end,
    ["gave an illegal command"] = function()
      return { move = at(1, 0) }
    end,
    ['did you mean "move"?'] = function()
      return { mvoe = at(1, 0) }
    end,
    ["an order does one thing"] = function()
      return { move = at(1, 0), use = "jab" }
    end,
  } do
    it("loses its whole turn to: " .. words, function()
      local game = facing({ ai = ai }, 7)
      arena.refuses(game, words, function()
        game:step()
      end)
    end)
  end
end)
