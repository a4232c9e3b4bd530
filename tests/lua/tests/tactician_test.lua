local arena = require "arena"
local parts = require "sortie.ai.parts"
local at, unit, place = arena.at, arena.unit, arena.place

local function kind(name, ability, fields)
  sortie.ability("tac_" .. name, ability)
  fields = fields or {}
  fields.hp, fields.abilities = fields.hp or 20, fields.abilities or {}
  table.insert(fields.abilities, "tac_" .. name)
  sortie.unit("tac_" .. name, fields)
  return "tac_" .. name
end

sortie.status "tac_stunned" { duration = 2, stops_abilities = true }
sortie.item "tac_potion" { use = { healing = 12 } }
sortie.unit "tac_post" { hp = 20, move = 0 }
sortie.ai("tac_idle", function() end)

local ARCHER = kind("bow", { target = "enemy", range = 4, damage = 4 })
local SENTRY = kind("sling", { target = "enemy", range = 8, damage = 4 }, { move = 0 })
local MAGE = kind("burst", { target = "cell", range = 5, area = { size = 1 }, damage = 6 }, { move = 0 })
local DRAKE = kind("breath", { target = "cell", area = { shape = "line", size = 3 }, damage = 6 })
local RUNNER = kind("poke", { target = "enemy", damage = 5 }, { speed = 11 })
local CLERIC = kind("mend", { target = "ally", range = { 0, 2 }, healing = 8 })
local GUNNER = kind("gun", { target = "enemy", range = 3, damage = 4, magazine = 1 }, { move = 0 })
local WATCHER = kind(
  "rifle",
  { target = "enemy", range = 3, damage = 4 },
  { move = 0, abilities = { "keep_watch" } }
)
local HEXER = kind("hex", { range = 3, status = "tac_stunned" })
local BIRD = kind("peck", { damage = 5 }, { move = 6, mobility = { kind = "fly" } })
local OGRE = kind("club", { damage = 9 }, { size = 2 })
local SHORT = kind("dirk", { height = 1, damage = 5 })
local BOMBER = kind("bomb", { target = "cell", range = 6, arc = true, blast = 1, damage = 6 }, { move = 0 })
local CALLER = kind("call", {
  target = "empty",
  effect = function(game, cast)
    cast:spawn { type = "squire", team = cast.user.team, at = cast.at }
  end,
})

local function hero(type, x, y, fields)
  fields = fields or {}
  fields.type = type
  return unit("hero", "player", x, y, fields)
end

local function foe(name, x, y, fields)
  fields = fields or {}
  fields.ai = fields.ai or "tac_idle"
  return unit(name, "enemy", x, y, fields)
end

local function open(width, height)
  local rows = {}
  for y = 1, height do
    rows[y] = ("."):rep(width)
  end
  return { rows = rows }
end

-- Starts a level and plays that many turns, by default the hero's first.
local function play(units, fields, turns)
  fields = fields or {}
  fields.units, fields.map = units, fields.map or open(12, 5)
  local game = arena.start(fields)
  for _ = 1, turns or 1 do
    game:step()
  end
  return game, game:unit("hero")
end

local function health(game, ...)
  local list = {}
  for i, name in ipairs { ... } do
    list[i] = game:unit(name).hp
  end
  return list
end

describe("the tactician", function()
  it("strikes the enemy that is nearest to death", function()
    local game = play { hero("squire", 2, 2), foe("sound", 1, 2), foe("hurt", 3, 2, { hp = 12 }) }
    assert.are.same({ 20, 7 }, health(game, "sound", "hurt"))
  end)

  it("stops short of an enemy's reach", function()
    local _, self = play { hero(RUNNER, 0, 2), foe("rival", 9, 2) }
    assert.are.equal(6, self:distance("rival"))
  end)

  it("waits once to break step with an enemy of its own speed", function()
    local game, self = play { hero("squire", 0, 2), foe("rival", 9, 2) }
    assert.are.equal(9, self:distance("rival"))
    game:wait("rival")
    game:step()
    assert.are.equal(6, self:distance("rival"))
  end)

  it("shoots and then steps out of reach", function()
    local game, self = play { hero(ARCHER, 5, 2), foe("rival", 8, 2) }
    assert.is_true(game:unit("rival").hp < 20 and self:distance("rival") > 5)
  end)

  it("shoots from cover, or else from above", function()
    local units = { hero(ARCHER, 0, 2), foe("rival", 6, 2, { type = SENTRY, facing = "west" }) }
    local walled = open(8, 5)
    walled.walls = { { x = 3, y = 1, side = "east" } }
    assert.are.equal("3,1", place(select(2, play(units, { map = walled }))))
    local hilly = open(8, 5)
    hilly.heights = { "00000000", "00000000", "00000000", "00010000", "00000000" }
    assert.are.equal("3,3", place(select(2, play(units, { map = hilly }))))
  end)

  it("aims an area at the floor that catches most enemies and no friend", function()
    local game = play {
      hero(MAGE, 1, 2),
      unit("friend", "player", 5, 0, { ai = "tac_idle" }),
      foe("north", 5, 1),
      foe("south", 5, 3),
    }
    assert.are.same({ 20, 14, 14 }, health(game, "friend", "north", "south"))
  end)

  it("throws a blast between two enemies", function()
    local game = play { hero(BOMBER, 0, 2), foe("north", 5, 1), foe("south", 5, 3) }
    assert.is_true(game:unit("north").hp < 20 and game:unit("south").hp < 20 and game:unit("hero").hp == 20)
  end)

  it("lines up for a line", function()
    local game = play { hero(DRAKE, 3, 0), foe("a", 5, 2), foe("b", 6, 2) }
    assert.are.same({ 14, 14 }, health(game, "a", "b"))
  end)

  it("heals a friend, and drinks a potion only when hurt", function()
    local game = play { hero(CLERIC, 0, 0), unit("friend", "player", 4, 0, { hp = 5 }), foe("rival", 11, 4) }
    assert.are.equal(13, game:unit("friend").hp)
    for hp, left in pairs { [4] = 0, [19] = 1 } do
      local _, self =
        play { hero("squire", 0, 0, { hp = hp, items = { "tac_potion" } }), foe("rival", 11, 4) }
      assert.are.equal(left, self:count("tac_potion"))
    end
  end)

  it("reloads, and goes on overwatch with nobody in range", function()
    local game = play({ hero(GUNNER, 0, 0), foe("rival", 2, 0, { type = "tac_post" }) })
    assert.are.equal("player", game:autoplay())
    game = play({ hero(WATCHER, 0, 0), foe("rival", 5, 0, { ai = "seek" }) }, nil, 2)
    assert.is_true(game:unit("rival").hp < 20)
  end)

  it("stuns an enemy rather than a friend, and summons", function()
    local game = play { hero(HEXER, 2, 2), unit("friend", "player", 2, 1), foe("rival", 4, 2) }
    assert.is_truthy(game:unit("rival"):status("tac_stunned"))
    game = play { hero(CALLER, 2, 2), foe("rival", 11, 2) }
    assert.are.equal(2, #game:units("player"))
  end)

  it("wins over water, through a door, under fog, in phases and as a large unit", function()
    local wall =
      { { x = 2, y = 0, side = "east", tall = true }, { x = 2, y = 2, side = "east", tall = true } }
    for type, fields in pairs {
      [BIRD] = { map = { rows = { "..~~....", "..~~....", "..~~...." } } },
      squire = {
        map = { rows = open(8, 3).rows, walls = wall },
        doors = { { at = at(2, 1), side = "east" } },
        fog = true,
      },
      [ARCHER] = { map = open(40, 30), fog = true },
      [OGRE] = { turns = "phases" },
    } do
      local far = type == ARCHER and foe("rival", 39, 29) or foe("rival", 7, 2)
      assert.are.equal("player", play({ hero(type, 0, 0), far }, fields):autoplay())
    end
  end)

  it("goes round by the slope to an enemy that is too high to strike", function()
    local map = { rows = { "......", "......" }, heights = { "000000", "333210" } }
    local game = play({ hero(SHORT, 0, 0), foe("rival", 0, 1) }, { map = map })
    assert.are.equal("player", game:autoplay())
  end)

  it("moves alike wherever a hidden enemy is", function()
    local function after(x, y)
      return place(
        select(2, play({ hero("squire", 20, 20), foe("rival", x, y) }, { map = open(41, 41), fog = true }))
      )
    end
    assert.are.equal(after(0, 0), after(40, 40))
  end)

  it("reaches a goal, and takes either kind of exit", function()
    local goals = { { kind = "reach", at = at(11, 0) } }
    assert.are.equal(
      "player",
      play({ hero("squire", 0, 0), foe("rival", 0, 4) }, { goals = goals }):autoplay()
    )
    local beyond = arena.level {}
    for _, exit in ipairs { { at = at(9, 3) }, { at = at(9, 3), by = "interact" }, { at = at(0, 0) } } do
      exit.to = beyond
      local game = play({ hero("squire", 0, 0) }, { exits = { exit } })
      game:autoplay()
      assert.are.equal(beyond, game.level)
    end
  end)
end)

describe("the AIs made of parts", function()
  it("patrol a route", function()
    local game, self =
      play({ hero("squire", 0, 0, { ai = "patrol", vars = { route = { at(4, 0), at(4, 4) } } }) }, nil, 0)
    local stops = {}
    for i = 1, 4 do
      game:step()
      stops[i] = place(self)
    end
    assert.are.same({ "4,0", "4,4", "4,0", "4,4" }, stops)
  end)

  it("flee", function()
    local _, self = play { hero("squire", 5, 2, { ai = "flee" }), foe("rival", 8, 2) }
    assert.are.equal(7, self:distance("rival"))
  end)

  it("shoot back only at an attacker", function()
    local game, self =
      play { hero(ARCHER, 0, 0, { ai = "shoot_back" }), foe("a", 2, 0, { hp = 3 }), foe("b", 0, 3) }
    assert.are.same({ 3, 20 }, health(game, "a", "b"))
    self:hurt(1, "b")
    arena.next_turn_of(game, "hero")
    game:step()
    assert.is_true(game:unit("a").hp == 3 and game:unit("b").hp < 20)
  end)

  it("go to a far friend and heal it", function()
    local game = play(
      { hero(CLERIC, 0, 0, { ai = "heal" }), unit("friend", "player", 11, 0, { hp = 5, ai = "tac_idle" }) },
      nil,
      8
    )
    assert.is_true(game:unit("friend").hp > 5)
  end)

  it("go for an exit past an enemy", function()
    local beyond = arena.level {}
    local exits = { { at = at(11, 0), to = beyond } }
    local game = play(
      { hero("squire", 0, 0, { ai = "go_for_goal" }), foe("rival", 0, 4) },
      { exits = exits },
      1
    )
    assert.are.same({ "4,0", 20 }, { place(game:unit("hero")), game:unit("rival").hp })
    game:autoplay()
    assert.are.equal(beyond, game.level)
  end)

  it("refuse a part that is no function", function()
    assert.error_matches(function()
      parts.ai { parts.danger(), 3 }
    end, "part 2 of an AI is not a function")
  end)
end)

describe("a survey", function()
  local MAP = { rows = { "....#.....", ".#..#.....", ".#......#.", "....#....." } }

  it("threatens just the spots that a foe could move next to", function()
    local game, self = play({ hero("squire", 2, 1), foe("rival", 7, 1) }, { map = MAP }, 0)
    local survey, stops = self:survey(), game.map:reach { from = game:unit("rival"), budget = 4 }
    local threat = survey:threat { 3 }
    assert.are.equal(#self:reach(), survey.count)
    for spot = 1, survey.count do
      local here, expected = survey:place(spot), 0
      for _, stop in ipairs(stops) do
        expected = math.abs(stop.x - here.x) + math.abs(stop.y - here.y) <= 1 and 3 or expected
      end
      assert.are.equal(expected, threat[spot])
    end
    assert.are.same(threat, survey:measure("threat", { 3 }))
    survey:add("fear", "threat", -2, { 3 })
    for spot = 1, survey.count do
      assert.are.equal(-2 * threat[spot], survey:score(spot))
    end
    assert.error_matches(function()
      survey:add("shelter", "cover")
    end, "needs `weights`")
  end)

  it("never overstates progress, and finds the most that a move can make", function()
    local game, self = play({ hero("squire", 0, 1) }, { map = MAP }, 0)
    local survey, goal = self:survey(), at(9, 2)
    local gains, whole = survey:progress { goal }, self:path(goal).cost
    for spot = 1, survey.count do
      assert.is_true(gains[spot] <= whole - game.map:path({ from = survey:place(spot), to = goal }).cost)
    end
    assert.are.equal(4, gains.most)
  end)

  it("refuses a wrong spot, a wrong value, and use once the game has changed", function()
    local game, self = play({ hero("squire", 0, 0), foe("rival", 9, 0) }, nil, 0)
    local survey = self:survey()
    assert.error_matches(function()
      survey:place(999)
    end, "there is no spot 999")
    assert.error_matches(function()
      survey:add("odd", { 1, "two" })
    end, "spot 2 is not a number")
    game:wait(self)
    assert.error_matches(function()
      survey:best()
    end, "the game has changed")
  end)
end)
