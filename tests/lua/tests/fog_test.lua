local arena = require "arena"
local at, unit = arena.at, arena.unit

sortie.ability "dart" { range = 20, damage = 1 }
sortie.ability "burst" { range = 20, damage = 2, target = "cell", area = { size = 1 } }
sortie.unit "darter" { hp = 20, abilities = { "dart", "burst" } }
sortie.item "fog_lantern" { light = { radius = 2, color = "#ff8000" } }

local LANE = { rows = { ("."):rep(14) } }

-- A hero who sees three cells down a lane, and a rival further along it.
local function lane(rival_x, fields, hero, rival)
  fields, hero, rival = fields or {}, hero or {}, rival or {}
  hero.type, hero.sight, hero.move = "darter", hero.sight or 3, 9
  fields.map, fields.fog = fields.map or LANE, true
  fields.units = { unit("hero", "player", 0, 0, hero), unit("rival", "enemy", rival_x, 0, rival) }
  return arena.start(fields)
end

-- The first letter of what the player has seen of each cell in the first row.
local function seen(game)
  local text = ""
  for x = 0, game.map.width - 1 do
    text = text .. game:seen("player", at(x, 0)):sub(1, 1)
  end
  return text
end

describe("fog", function()
  it("is off unless a level turns it on", function()
    local game = arena.start()
    assert.are.same({ "vvvvvvvv", true }, { seen(game), game:sees("player", "rival") })
    assert.is_nil(game:unit("hero"):search())
  end)

  it("remembers what was visible, through undo and saves", function()
    local game = lane(13)
    game:move("hero", at(5, 0))
    assert.are.equal("rrvvvvvvvuuuuu", seen(game))
    local restored = sortie.restore(game:save())
    assert.are.same({ seen(game), game:hash() }, { seen(restored), restored:hash() })
    game:undo()
    assert.are.equal("vvvvuuuuuuuuuu", seen(game))
  end)

  it("follows the sight stat, and is shared by allies", function()
    local game = lane(13)
    game:unit("hero"):set("sight", 1)
    game:spawn { type = "darter", team = "ally", at = at(12, 0) }
    assert.are.equal("vvrrvvvvvvvvvv", seen(game))
    assert.is_true(game:sees("player", "rival"))
  end)

  it("covers a team that is defined while the game is under way", function()
    local game = lane(13)
    local before = game:hash()
    for i = 1, 20 do
      sortie.team("latecomers" .. i) {}
    end
    assert.are.same({ before, "unseen" }, { game:hash(), game:seen("latecomers20", at(8, 0)) })
    game:spawn { type = "darter", team = "latecomers20", at = at(8, 0) }
    assert.are.equal("visible", game:seen("latecomers20", at(8, 0)))
    assert.are.equal(game:hash(), sortie.restore(game:save()):hash())
  end)

  it("shows the solid cells beside a visible one", function()
    local game = lane(13, { map = { rows = { ("."):rep(14), ("#"):rep(14) } } })
    assert.are.same({ "visible", "unseen" }, { game:seen("player", at(3, 1)), game:seen("player", at(4, 1)) })
  end)

  it("stops a move that spots an enemy", function()
    local game = lane(7, {
      triggers = {
        {
          on = "spotted",
          team = "enemy",
          run = function(game, event)
            game.vars.spotted = event.name .. " " .. event.source.name .. " " .. event.unit.name
          end,
        },
      },
    })
    game:move("hero", at(9, 0))
    assert.are.same({ "4,0", "player hero rival" }, { arena.place(game:unit "hero"), game.vars.spotted })
  end)

  it("stops short of a neutral that stood where the move would end", function()
    local game = lane(13, nil, { sight = 0 })
    game:spawn { type = "darter", team = "neutral", at = at(5, 0) }
    game:move("hero", at(5, 0))
    assert.are.equal("4,0", arena.place(game:unit "hero"))
  end)

  it("gives no hidden unit away in reach, paths, targets, forecasts or refusals", function()
    local game = lane(7)
    local hero = game:unit "hero"
    assert.are.same({ 10, 9, 0 }, { #hero:reach(), hero:path(at(9, 0)).cost, #hero:targets "dart" })
    assert.are.same({}, hero:forecast("burst", at(7, 0)))
    for _, target in ipairs { "rival", at(7, 0), at(8, 0) } do
      arena.refuses(game, "its team sees no unit there", function()
        game:use(hero, "dart", target)
      end)
    end
    game:use(hero, "burst", at(7, 0))
    assert.are.equal(18, game:unit("rival").hp)
  end)

  it("keeps where an enemy was last seen, until someone has looked", function()
    local game = lane(3)
    game:unit("rival"):teleport(at(13, 0))
    assert.are.equal("vanished vanished", arena.kinds(game, "vanished"))
    assert.are.same({ { name = "rival", at = at(3, 0, 0), round = 1 } }, game:last_seen "player")
    assert.are.same(at(3, 0, 0), game:unit("hero"):search())
    game:move("hero", at(3, 0))
    arena.next_turn_of(game, "hero")
    assert.are.same({}, game:last_seen "player")
  end)

  it("shows one that hovers over a ridge", function()
    sortie.unit "high_wisp" { mobility = { kind = "air", hover = 6 } }
    local map = { rows = { "....." }, heights = { "00300" } }
    assert.is_false(lane(4, { map = map }, { sight = 9 }):sees("player", "rival"))
    assert.is_true(lane(4, { map = map }, { sight = 9 }, { type = "high_wisp" }):sees("player", "rival"))
  end)
end)

describe("an AI under fog", function()
  it("is told nothing of a hidden unit", function()
    local function spy(game, me)
      local others = 0
      for _, turn in ipairs(game:upcoming()) do
        others = others + (turn.unit == me and 0 or 1)
      end
      local found = me:nearest_enemy()
        or me.attacker
        or game:find "rival"
        or game:unit_at(at(7, 0))
        or me:approach()
      local leaks = found or pcall(game.unit, game, "rival") or pcall(game.seen, game, "enemy", at(7, 0))
      return { remember = { told = { #game:units(), #me:enemies(), others, leaks } } }
    end
    local game = lane(7, nil, { ai = spy })
    game:unit("hero"):hurt(1, game:unit "rival")
    game:step()
    local told = game:unit("hero").vars.told
    assert.are.same({ 1, 0, 0, false }, { told[1], told[2], told[3], told[4] })
  end)

  it("opens the same way wherever its enemy hides", function()
    for _, ai in ipairs { "seek", "tactician" } do
      local function first_move(x, y)
        local game = arena.start {
          fog = true,
          units = { unit("hero", "player", 3, 2, { ai = ai, sight = 1 }), unit("rival", "enemy", x, y) },
        }
        game:step()
        return arena.place(game:unit "hero")
      end
      assert.are_not.equal("3,2", first_move(0, 0))
      assert.are.same({ first_move(0, 0), first_move(0, 0) }, { first_move(7, 4), first_move(7, 0) })
    end
  end)

  it("searches a maze until it finds its enemy", function()
    local rows = { "....#.........", "###.#.######..", "....#.#....#..", ".####.#.##.#..", "......#..#...." }
    for _, ai in ipairs { "seek", "tactician" } do
      local game = arena.start {
        map = { rows = rows },
        fog = true,
        doors = { { name = "gate", at = at(2, 4), side = "east" } },
        units = {
          unit("hero", "player", 0, 0, { ai = ai, sight = 3 }),
          unit("rival", "enemy", 7, 4, { ai = "guard", hp = 1 }),
        },
      }
      assert.are.equal("player", game:autoplay())
    end
  end)
end)

describe("light", function()
  it("shortens sight in the gloom, down to what is next to a unit", function()
    local game = lane(13, { ambient = 50 }, { sight = 8 })
    assert.are.equal("vvvvvuuuuuuuuu", seen(game))
    game:set_ambient(0)
    assert.are.equal("vvrrruuuuuuuuu", seen(game))
  end)

  it("has colours that add up, and casts shadows", function()
    local game = lane(13, { ambient = 0, lights = { { at = at(4, 0), color = "#ff0000", radius = 3 } } })
    game:add_light { name = "blue", at = at(6, 0), color = "#0000ff", radius = 3, intensity = 50 }
    assert.are.same({ brightness = 75, red = 75, green = 0, blue = 50 }, game:light_at(at(6, 0)))
    game:set_wall(at(5, 0), "east", "tall")
    assert.are.equal(50, sortie.restore(game:save()):light_at(at(6, 0)).brightness)
    game:remove_light "blue"
    assert.are.same({ 0, 1 }, { game:light_at(at(6, 0)).brightness, #game.lights })
  end)

  it("gives away whoever carries it in the dark", function()
    local game = lane(7, { ambient = 0 }, { sight = 8 })
    assert.is_false(game:sees("player", "rival"))
    game:unit("rival"):give "fog_lantern"
    assert.are.same({ true, "vvuuuuvvuuuuuu" }, { game:sees("player", "rival"), seen(game) })
    game:unit("rival"):take "fog_lantern"
    assert.is_false(game:sees("player", "rival"))
  end)
end)
