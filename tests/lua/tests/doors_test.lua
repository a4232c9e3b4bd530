local arena = require "arena"
local at = arena.at

sortie.item "brass_key" {}
sortie.unit "door_ogre" { hp = 30, size = 2, abilities = { "jab" } }
sortie.unit "door_bird" { hp = 9, mobility = { kind = "fly" } }
sortie.unit "door_dancer" { hp = 20, abilities = { "jab" }, mobility = { diagonals = true } }
sortie.door "double" {
  door = { walls = { { offset = { 0, 0 }, wall = "east" }, { offset = { 1, -1 }, wall = "west" } } },
}

-- Two rooms, parted east of x = 2 by a wall with a gap at y = 1 and 2, which a double door fills.
local function rooms(door, fields)
  local level = {
    map = {
      rows = { "......", "......", "......", "......" },
      walls = { { x = 2, y = 0, side = "east", tall = true }, { x = 2, y = 3, side = "east", tall = true } },
    },
    units = { arena.unit("hero", "player", 2, 2), arena.unit("rival", "enemy", 5, 3) },
    doors = { { name = "gate", type = "double", at = at(2, 2) } },
  }
  for key, value in pairs(door or {}) do
    level.doors[1][key] = value
  end
  for key, value in pairs(fields or {}) do
    level[key] = value
  end
  return arena.start(level), level
end

local function state(game)
  return game:door("gate").state
end

local function with_hero(fields)
  return { units = { arena.unit("hero", "player", 2, 2, fields), arena.unit("rival", "enemy", 5, 3) } }
end

describe("a door", function()
  it("bars the way until it is opened, and undo shuts it again", function()
    local game = rooms()
    local hero, before = game:unit("hero"), game:hash()
    assert.is_nil(hero:path(at(4, 1)))
    game:interact(hero, at(3, 2))
    assert.are.equal("door_opened", arena.kinds(game))
    assert.are.equal(1, hero:path(at(3, 2)).cost)
    assert.is_nil(game.map:wall(2, 1, "east"))
    assert.is_true(hero.can_move and hero.can_act)
    assert.are_not.equal(before, game:hash())
    game:undo()
    assert.are.same({ "closed", before }, { state(game), game:hash() })
    assert.is_nil(hero:path(at(4, 1)))
  end)

  it("opens by any floor along it", function()
    local game = rooms()
    game:interact("hero", at(3, 1))
    assert.are.equal("open", state(game))
  end)

  it("stops wings and blows", function()
    assert.is_nil(rooms(nil, with_hero { type = "door_bird" }):unit("hero"):path(at(4, 1)))
    local game =
      rooms(nil, { units = { arena.unit("hero", "player", 2, 2), arena.unit("rival", "enemy", 3, 2) } })
    assert.are.same({}, game:unit("hero"):targets("jab"))
    game:open("hero", "gate")
    assert.are.equal(1, #game:unit("hero"):targets("jab"))
  end)

  it("is worked only from beside one of its walls", function()
    local game = rooms()
    game:move("hero", at(2, 3))
    arena.refuses(game, "out of its reach", function()
      game:open("hero", "gate")
    end)
    arena.refuses(game, 'did you mean "gate"?', function()
      game:open("hero", "gaet")
    end)
  end)

  it("locks and unlocks only for its key", function()
    local game = rooms { state = "locked", key = "brass_key" }
    arena.refuses(game, "it is locked", function()
      game:interact("hero", at(3, 2))
    end)
    game:unit("hero"):give("brass_key")
    game:interact("hero", at(3, 2))
    assert.are.equal("door_unlocked door_opened", arena.kinds(game))
    game:lock("hero", "gate")
    assert.are.equal("door_closed door_locked", arena.kinds(game))
    game:close("hero", "gate")
    game:unit("hero"):take("brass_key")
    arena.refuses(game, "that takes its key", function()
      game:lock("hero", "gate")
    end)
  end)

  it("can be left to scripts", function()
    local game = rooms { by = "script", state = "locked" }
    arena.refuses(game, "does not move by hand", function()
      game:open("hero", "gate")
    end)
    assert.is_true(game:set_door("gate", "open"))
    assert.are.equal("open", game:doors()[1].state)
  end)

  it("does not close through a 2x2 unit", function()
    local game = rooms({ state = "open" }, with_hero { type = "door_ogre", at = at(2, 1) })
    arena.refuses(game, "a unit is in the doorway", function()
      game:close("hero", "gate")
    end)
    assert.is_false(game:set_door("gate", "locked"))
    game:move("hero", at(3, 1))
    game:close("hero", "gate")
    assert.are.equal("closed", state(game))
  end)

  it("keeps the map's own wall, whenever that was built", function()
    local game = rooms()
    game:set_wall(at(2, 2), "east", "low")
    game:set_wall(at(2, 1), "east", "none")
    assert.is_true(game.map:wall(2, 1, "east").tall)
    assert.is_true(game.map:wall(2, 2, "east").tall)
    game:set_door("gate", "open")
    assert.is_false(game.map:wall(2, 2, "east").tall)
    assert.is_nil(game.map:wall(2, 1, "east"))
  end)

  it("tells triggers which door and who, and ends a move that it shuts off", function()
    local game = rooms({ state = "open" }, {
      units = { arena.unit("hero", "player", 1, 2), arena.unit("rival", "enemy", 5, 3) },
      triggers = {
        {
          on = "enter",
          at = at(2, 2),
          run = function(game)
            game:set_door("gate", "closed")
          end,
        },
        {
          on = "door_opened",
          door = "gate",
          run = function(game, event)
            game.vars.seen = event.name .. event.unit.name
          end,
        },
      },
    })
    game:move("hero", at(4, 2))
    assert.are.equal("2,2", arena.place(game:unit("hero")))
    game:open("hero", "gate")
    assert.are.equal("gatehero", game.vars.seen)
  end)

  it("leaves an interaction to a trigger beyond it", function()
    local game = rooms(
      { state = "open" },
      { triggers = { { on = "interact", at = at(3, 2), run = function() end } } }
    )
    game:interact("hero", at(3, 2))
    assert.are.same({ "interact", "open" }, { arena.kinds(game), state(game) })
  end)

  it("belongs to one storey", function()
    local game = arena.start {
      map = { rows = { "..." }, floors = { { x = 0, y = 0, z = 6 }, { x = 1, y = 0, z = 6 } } },
      units = { arena.unit("hero", "player", 0, 0), arena.unit("rival", "enemy", 0, 0, { at = at(0, 0, 6) }) },
      doors = { { name = "gate", at = at(0, 0, 6), side = "east" } },
    }
    assert.is_not_nil(game:unit("hero"):path(at(2, 0)))
    assert.is_nil(game:unit("rival"):path(at(1, 0, 6)))
    assert.has_error(function()
      game:open("hero", "gate")
    end)
  end)

  it("is saved and replayed", function()
    local game = rooms({ key = "brass_key" }, with_hero { items = { "brass_key" } })
    game:open("hero", "gate")
    game:lock("hero", "gate")
    local restored = sortie.restore(game:save())
    assert.are.same({ "locked", game:hash() }, { state(restored), restored:hash() })
    assert.is_nil(restored:unit("hero"):path(at(3, 2)))
    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
  end)
end)

describe("the stock AIs", function()
  local function besieged(ai, door, fields, type)
    fields = fields or {}
    fields.units = {
      arena.unit("hero", "player", 0, 0, { ai = ai, type = type }),
      arena.unit("rival", "enemy", 3, 1, { ai = "retaliate" }),
    }
    return (rooms(door, fields))
  end

  for _, ai in ipairs { "seek", "guard" } do
    for _, type in ipairs { "squire", "door_dancer", "door_ogre" } do
      it(ai .. " takes a " .. type .. " through a door to an enemy", function()
        local game = besieged(ai, nil, nil, type)
        for _ = 1, 5 do
          game:step()
        end
        assert.are.equal("open", state(game))
        assert.is_true(game:unit("rival").hp < 20)
      end)
    end

    it(ai .. " ends its turns at a door that slams or is locked", function()
      local slam = {
        on = "door_opened",
        run = function(game)
          game:set_door("gate", "closed")
        end,
      }
      for _, game in ipairs {
        besieged(ai, nil, { triggers = { slam }, turn_limit = 12 }),
        besieged(ai, { state = "locked" }, { turn_limit = 12 }),
      } do
        assert.is_nil(game:autoplay())
        assert.are.equal(20, game:unit("rival").hp)
      end
    end)
  end

  it("leave shut a door that is not on their way", function()
    local game =
      rooms(nil, { units = { arena.unit("hero", "player", 2, 2), arena.unit("rival", "enemy", 0, 0) } })
    local before = game:hash()
    assert.is_nil(game:unit("hero"):next_door())
    assert.are.same({ name = "gate" }, game:unit("hero"):next_door { at(5, 2) })
    assert.are.equal(before, game:hash())
    game:autoplay()
    assert.are.equal("closed", state(game))
  end)
end)
