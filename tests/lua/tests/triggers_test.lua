local arena = require "arena"
local at, unit = arena.at, arena.unit

local function note(word)
  return function(game)
    game.vars.log = (game.vars.log or "") .. word
  end
end

local function stop(_, event)
  event.unit:stop()
end

describe("a trigger", function()
  it("fires for a cell that is only crossed, and can stop the move", function()
    local game = arena.start { triggers = { { on = "enter", at = at(2, 0), run = stop } } }
    game:move("hero", at(4, 0))
    assert.are.equal("2,0", arena.place(game:unit("hero")))
    assert.is_false(game:unit("hero").can_move)
  end)

  it("can stop a unit from leaving", function()
    local game = arena.start { triggers = { { on = "leave", at = at(0, 0), run = stop } } }
    game:move("hero", at(4, 0))
    assert.are.equal("0,0", arena.place(game:unit("hero")))
  end)

  it("never leaves a stopped unit inside an ally", function()
    local game = arena.start {
      map = { rows = { "......" } },
      units = { unit("hero", "player", 0, 0), unit("friend", "player", 2, 0), unit("rival", "enemy", 5, 0) },
      triggers = { { on = "enter", at = at(2, 0), run = stop } },
    }
    game:move("hero", at(3, 0))
    assert.are.same({ "1,0", "friend" }, { arena.place(game:unit("hero")), game:unit_at(at(2, 0)).name })
  end)

  it("fires once each way at a region's border", function()
    local region = { x = 1, y = 0, width = 2, height = 5 }
    local game = arena.start {
      triggers = {
        { on = "enter", region = region, run = note("in ") },
        { on = "leave", region = region, run = note("out ") },
      },
    }
    game:move("hero", at(4, 0))
    assert.are.equal("in out ", game.vars.log)
  end)

  it("goes by priority, then as listed, and after the handler that set it off", function()
    sortie.event "alarm"
    local game = arena.start {
      triggers = {
        { on = "alarm", run = note("d") },
        {
          on = "enter",
          run = function(running)
            running:raise("alarm")
            note("b")(running)
          end,
        },
        { on = "enter", run = note("c") },
        { on = "enter", priority = 1, run = note("a") },
      },
    }
    game:move("hero", at(1, 0))
    assert.are.equal("abcd", game.vars.log)
  end)

  it("heeds unit, team, condition and once", function()
    local game = arena.start {
      triggers = {
        { on = "turn_start", unit = "rival", run = note("r") },
        { on = "turn_end", team = "player", run = note("p") },
        { on = "round_end", run = note("|") },
        { on = "level_start", run = note(">") },
        {
          on = "round_start",
          once = true,
          when = function(_, event)
            return event.amount >= 2
          end,
          run = note("!"),
        },
      },
    }
    for _ = 1, 3 do
      arena.next_turn_of(game, "hero")
    end
    assert.are.equal(">pr|!pr|pr|", game.vars.log)
  end)

  it("is told what happened", function()
    sortie.event "bell"
    local game = arena.melee(nil, { hp = 5 }, {
      triggers = {
        {
          on = "death",
          run = function(running, event)
            running:raise("bell", { victim = event.unit.name, killer = event.source.name, x = event.at.x })
          end,
        },
        {
          on = "bell",
          run = function(running, event)
            running.vars.heard = event.data
          end,
        },
      },
    })
    game:use("hero", "jab", "rival")
    assert.are.same({ victim = "rival", killer = "hero", x = 3 }, game.vars.heard)
  end)

  it("opens a gate when a lever is pulled, which an undo shuts", function()
    local game = arena.start {
      map = { rows = { "....." }, walls = { { x = 1, y = 0, side = "east", tall = true } } },
      units = { unit("hero", "player", 1, 0), unit("rival", "enemy", 4, 0) },
      triggers = {
        {
          on = "interact",
          at = at(0, 0),
          once = true,
          run = function(running)
            running:set_wall(at(2, 0), "west", "none")
          end,
        },
      },
    }
    local hero = game:unit("hero")
    assert.is_nil(hero:path(at(3, 0)))
    game:interact("hero", at(0, 0))
    assert.are.equal(2, hero:path(at(3, 0)).cost)
    arena.refuses(game, "nothing to interact with", function()
      game:interact("hero", at(0, 0))
    end)
    game:undo()
    assert.is_nil(hero:path(at(3, 0)))
    assert.is_nil(sortie.start(game.level):unit("hero"):path(at(3, 0)))
  end)

  it("teleports between two pads without bouncing back", function()
    local function pad(from, to)
      return {
        on = "enter",
        at = from,
        run = function(_, event)
          event.unit:teleport(to)
        end,
      }
    end
    local game = arena.start { triggers = { pad(at(1, 0), at(5, 3)), pad(at(5, 3), at(1, 0)) } }
    game:move("hero", at(3, 0))
    assert.are.equal("5,3", arena.place(game:unit("hero")))
  end)

  local function ambush(where, afterwards)
    return {
      on = "enter",
      at = at(1, 0),
      run = function(game)
        game:spawn { name = "bandit", type = "squire", team = "enemy", at = where, hp = math.random(20) }
        return afterwards and afterwards()
      end,
    }
  end

  it("makes a move go round an ambush if it can afford to, and else stops it", function()
    for move, wanted in pairs { [4] = "1,0", [6] = "4,0" } do
      local game = arena.start {
        units = { unit("hero", "player", 0, 0, { move = move }), unit("rival", "enemy", 7, 4) },
        triggers = { ambush(at(2, 0)) },
      }
      game:move("hero", at(4, 0))
      assert.are.equal(wanted, arena.place(game:unit("hero")))
    end
  end)

  it("spawns beside a unit that is in the way", function()
    local game = arena.start { triggers = { ambush(at(1, 0)) } }
    game:move("hero", at(1, 0))
    assert.are.equal(1, game:unit("bandit"):distance("hero"))
  end)

  it("takes the whole command back, dice and all, when it fails after an ambush", function()
    local game = arena.start {
      triggers = {
        ambush(at(5, 0), function()
          error("the plan went wrong")
        end),
      },
    }
    arena.refuses(game, "the plan went wrong", function()
      game:move("hero", at(2, 0))
    end)
    assert.is_nil(game:find("bandit"))
    assert.are.equal("0,0", arena.place(game:unit("hero")))
  end)

  it("moves a unit off ground that has turned against it", function()
    local game = arena.start()
    game:set_solid(at(0, 0), true)
    assert.are.equal(1, game:unit("hero"):distance(at(0, 0)))
  end)

  it("cannot give orders", function()
    local game = arena.start {
      triggers = {
        {
          on = "enter",
          run = function(running)
            running:wait("hero")
          end,
        },
      },
    }
    arena.refuses(game, "from inside a handler", function()
      game:move("hero", at(1, 0))
    end)
  end)

  it("is stopped when triggers set each other off for ever", function()
    local game = arena.start {
      triggers = {
        {
          on = "heal",
          run = function(_, event)
            event.unit:heal(1)
          end,
        },
      },
    }
    arena.refuses(game, "limit", function()
      game:unit("hero"):heal(1)
    end)
  end)
end)
