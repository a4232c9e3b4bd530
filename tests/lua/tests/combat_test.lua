local arena = require "arena"
local range = require "range"
local at, enemy, events = arena.at, range.enemy, range.events

local function lost(game, name)
  return game:unit(name).max_hp - game:unit(name).hp
end

describe("a counter", function()
  it("answers a blow once, and draws none itself", function()
    local game, blow = range.start(
      { damage = 2 },
      { enemy("mark", 2, 2, { counter = "jab" }) },
      nil,
      { counter = "jab" }
    )
    game:use("hero", blow, "mark")
    assert.are.same({ 5, 2 }, { lost(game, "hero"), lost(game, "mark") })
    assert.are.equal("counter", events(game, "use")[2].reaction)
    game:undo()
    assert.are.equal(0, lost(game, "hero"))
  end)

  it("is not made by the dead, nor for a kindness", function()
    for _, fields in ipairs { { damage = 9 }, { healing = 1 } } do
      local game, name =
        range.start(fields, { enemy("mark", 2, 2, { hp = 9, counter = "jab" }), enemy("far", 9, 0) })
      game:use("hero", name, "mark")
      assert.are.equal(0, lost(game, "hero"))
    end
  end)

  it("can kill the attacker in its own turn, and spends its rounds", function()
    local pistol = range.define("ability", { damage = 9, magazine = 1 })
    local others = { enemy("mark", 2, 2, { counter = pistol }), range.unit("friend", "player", 9, 0) }
    local game, blow = range.start({ damage = 1 }, others, nil, { hp = 9 })
    game:use("hero", blow, "mark")
    assert.is_false(game:unit("hero").alive)
    assert.are.same({ "mark", 0 }, { game.active.name, game:unit("mark"):ammo(pistol) })
  end)
end)

describe("a push", function()
  local function pushed(level, mark)
    local game, name = range.start({ push = 2 }, { enemy("mark", 2, 2, mark) }, level)
    local outcome = game.active:forecast(name, "mark")[1]
    game:use("hero", name, "mark")
    assert.are.equal(outcome.most, lost(game, "mark"))
    return lost(game, "mark")
  end

  local function ledge(height, row)
    local heights, rows = {}, {}
    for y = 1, 5 do
      heights[y], rows[y] = tostring(height):rep(3) .. "00", row or "....."
    end
    return { map = { rows = rows, heights = heights } }
  end

  it("hurts by the height of a fall, unless there are wings or water", function()
    assert.are.same({ 0, 3, 12 }, { pushed(ledge(2)), pushed(ledge(3)), pushed(ledge(6)) })
    assert.are.equal(0, pushed(ledge(6), { mobility = { kind = "fly" } }))
    assert.are.equal(0, pushed(ledge(6, "...~~"), { mobility = { costs = { grass = 1, water = 1 } } }))
  end)

  it("hurts against a wall by the cells that were left, but not at a bank or the map's edge", function()
    assert.are.equal(4, pushed(ledge(0, "...#.")))
    assert.are.equal(2, pushed { map = { walls = { { x = 3, y = 2, side = "east" } } } })
    assert.are.equal(0, pushed(ledge(0, "...~.")))
    assert.are.equal(0, pushed { map = { rows = { "...", "...", "..." } } })
  end)

  it("follows a level's own harm as well", function()
    local level = ledge(3)
    level.triggers = {
      {
        on = "fall",
        harm = function(_, event)
          return event.amount * 10
        end,
      },
    }
    assert.are.equal(33, pushed(level))
  end)
end)

describe("a rule", function()
  it("holds in every level, and a `once` one is remembered by a save", function()
    sortie.rule "dawn" {
      on = "round_start",
      once = true,
      run = function(game)
        game.vars.dawns = (game.vars.dawns or 0) + 1
      end,
    }
    assert.are.equal(1, arena.start().vars.dawns)
    local game = sortie.restore(arena.start():save())
    arena.next_turn_of(game, "hero")
    assert.are.same({ 2, 1 }, { game.round, game.vars.dawns })
  end)
end)

describe("a ward", function()
  local function blows(ward, amounts)
    local status = range.define("status", { ward = ward })
    local game = range.start({}, { enemy("mark", 2, 2, nil, { statuses = { status } }) })
    local landed = {}
    for i, amount in ipairs(amounts) do
      game:unit("mark"):hurt(amount, "hero")
      landed[i] = events(game, "hurt")[1].amount
      range.survives_saving(game)
    end
    return table.concat(landed, " ") .. (game:unit("mark"):status(status) and "" or " gone")
  end

  it("takes off a share and then a number", function()
    assert.are.equal("4 0", blows({ percent = 50, less = 1 }, { 10, 1 }))
    assert.are.equal("15", blows({ percent = -50 }, { 10 }))
  end)

  it("wears out by points or by blows", function()
    assert.are.equal("0 2 4 gone", blows({ points = 6 }, { 4, 4, 4 }))
    assert.are.equal("0 0 9 gone", blows({ blows = 2 }, { 9, 9, 9 }))
    assert.are.equal("5 7 gone", blows({ percent = 50, points = 8 }, { 10, 10 }))
  end)

  it("can be a function of who strikes", function()
    local function cap(_, _, amount, source)
      return source.name == "hero" and math.min(amount, 3) or nil
    end
    assert.are.equal("3 2", blows({ change = cap }, { 10, 2 }))
  end)

  it("wears out only on a status", function()
    assert.error_matches(function()
      sortie.item "buckler" { ward = { points = 3 } }
    end, "only the ward of a status", 1, true)
  end)
end)

describe("a magazine", function()
  it("empties, refuses, and takes time to fill", function()
    local game, gun = range.start(
      { range = 8, damage = 1, magazine = 3, rounds = 2 },
      { enemy("mark", 5, 2) }
    )
    local hero = game.active
    assert.are.same({}, hero:forecast "reload_weapon")
    game:use(hero, gun, "mark")
    range.survives_saving(game)
    arena.next_turn_of(game, "hero")
    arena.refuses(game, "it must reload first", function()
      game:use(hero, gun, "mark")
    end)
    assert.are.same({ 1, 2 }, { hero:ammo(gun), hero:forecast("reload_weapon")[1].reloads })
    game:use(hero, "reload_weapon")
    assert.are.same({ 3, false }, { hero:ammo(gun), hero.can_act })
    game:undo()
    assert.are.equal(1, hero:ammo(gun))
  end)

  it("feeds several abilities, and may have a slow reload of its own", function()
    sortie.ability "crank" { extends = "reload_weapon", time = 90 }
    local bolt = range.define("ability", { magazine = 4, reload = "crank" })
    local game, burst = range.start({ damage = 1, fed_by = bolt, rounds = 3 }, { enemy("mark", 2, 2) })
    game:use("hero", burst, "mark")
    assert.are.same({ 1, 1 }, { game.active:ammo(bolt), game.active:ammo(burst) })
    arena.next_turn_of(game, "hero")
    game:use("hero", "crank")
    assert.are.equal(4, game.active:ammo(burst))
    assert.is_nil(game.active:ammo "crank")
  end)
end)

describe("overwatch", function()
  local function watched(fields, mark, level)
    fields.target, fields.range = "enemy", 4
    local game, gun = range.start(
      fields,
      { enemy("mark", 8, 2, mark or { move = 6 }), enemy("far", 9, 0) },
      level,
      { abilities = { "jab", "keep_watch" } }
    )
    assert.are.equal(gun, game.active:forecast("keep_watch")[1].watch)
    game:use("hero", "keep_watch")
    game:wait "hero"
    range.survives_saving(game)
    return game
  end

  it("fires once, at the first step in range, and the move goes on", function()
    local game = watched { damage = 3 }
    game:move("mark", at(2, 2))
    local uses = events(game, "use")
    assert.are.same({ 1, "watch", 5 }, { #uses, uses[1].reaction, uses[1].to.x })
    assert.are.same({ "2,2", 3 }, { arena.place(game:unit "mark"), lost(game, "mark") })
    assert.is_nil(game:unit("hero"):watches_with())
    game:undo()
    assert.is_not_nil(game:unit("hero"):watches_with())
  end)

  it("can stop, root or kill the mover", function()
    local rooted = range.define("status", { stops_moves = true })
    for _, fields in ipairs { { damage = 1, stops = true }, { status = rooted }, { damage = 500 } } do
      local game = watched(fields)
      game:move("mark", at(2, 2))
      assert.are.equal("5,2", arena.place(game:unit "mark"))
    end
  end)

  it("does not fire at what it cannot see, nor at a scripted walk, and ends at its next turn", function()
    sortie.wall "curtain" { tall = true, light = 0, shots = 100 }
    local game = watched(
      { damage = 3 },
      nil,
      { map = { walls = { { x = 3, y = 2, side = "west", kind = "curtain" } } } }
    )
    game:move("mark", at(4, 2))
    game:unit("mark"):walk(at(1, 0))
    assert.are.equal(0, lost(game, "mark"))
    arena.next_turn_of(game, "hero")
    assert.is_nil(game.active:watches_with())
  end)
end)

describe("cover", function()
  local function sheltered()
    local rows = { "..........", ".....#....", "..........", "..........", ".........." }
    return range
      .start({}, { enemy("mark", 5, 2) }, { map = { rows = rows, walls = { { x = 5, y = 2, side = "west" } } } })
      :unit "mark"
  end

  it("goes by direction, and is halved by a grazing or a plunging shot", function()
    local mark, found = sheltered(), {}
    for i, from in ipairs { at(1, 2, 0), at(5, 0, 0), at(9, 2, 0), at(5, 4, 0), at(4, 9, 0), at(1, 2, 4) } do
      found[i] = mark:cover_from(from)
    end
    assert.are.same({ 50, 100, 0, 0, 25, 25 }, found)
  end)

  it("is averaged over threats for many places at once", function()
    assert.are.same(
      { 25, 25, 0 },
      sheltered():covers({ at(0, 2), at(9, 2) }, { at(5, 2), at(4, 2), at(2, 4) })
    )
  end)
end)

describe("a weapon", function()
  it("raises a shot for each round, and says where a miss ends", function()
    local game, gun = range.start(
      { range = 8, shots = 12, damage = 1, accuracy = 40 },
      { enemy("mark", 4, 2) }
    )
    game:use("hero", gun, "mark")
    local strays = 0
    for _, shot in ipairs(events(game, "shot")) do
      assert.is_true(shot.target and shot.to.x == 4 or shot.to.x > 4)
      strays = strays + (shot.target and 0 or 1)
    end
    assert.are.same(
      { 12, strays, 12 - strays },
      { #events(game, "shot"), #events(game, "miss"), lost(game, "mark") }
    )
    assert.is_true(strays > 0)
  end)

  it("does not arc through a roof", function()
    local floors = {}
    for x = 0, 9 do
      floors[x + 1] = { x = x, y = 2, z = 5 }
    end
    local map = { floors = floors, walls = { { x = 3, y = 2, side = "east", tall = true } } }
    local game, mortar = range.start(
      { range = 8, arc = true, damage = 5 },
      { enemy("mark", 6, 2) },
      { map = map }
    )
    assert.are.same({}, game.active:forecast(mortar, "mark"))
    game:use("hero", mortar, "mark")
    assert.are.equal(0, lost(game, "mark"))
  end)

  it("has a blast that fades, and that walls and cover shield from", function()
    local walls = { { x = 6, y = 1, side = "south", tall = true }, { x = 7, y = 2, side = "west" } }
    local others = {
      enemy("middle", 6, 2),
      enemy("near", 5, 2),
      enemy("rim", 6, 4),
      enemy("walled", 6, 1),
      enemy("low", 7, 2),
    }
    local game, shell = range.start(
      { range = 8, target = "cell", arc = true, blast = 2, damage = 20 },
      others,
      { map = { walls = walls } }
    )
    game:use("hero", shell, at(6, 2))
    local found = {}
    for i, other in ipairs(others) do
      found[i] = lost(game, other.name)
    end
    assert.are.same({ 20, 15, 10, 0, 11 }, found)
  end)

  it("is refused with fields that do not go together", function()
    for words, fields in pairs {
      ["`shots` or `pellets`"] = { shots = 2, pellets = 2 },
      ["in place of `area`"] = { shots = 2, area = { size = 1 } },
      ["`magazine` or `fed_by`"] = { magazine = 2, fed_by = "jab" },
    } do
      assert.error_matches(function()
        range.define("ability", fields)
      end, words, 1, true)
    end
  end)
end)
