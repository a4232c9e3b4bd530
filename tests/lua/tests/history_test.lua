local arena = require "arena"
local at = arena.at

sortie.ability "swing" { damage = { 1, 6 }, accuracy = 70 }
sortie.unit "gambler" { hp = 30, abilities = { "swing" } }

local function gamble(fields)
  return arena.melee({ type = "gambler" }, { type = "gambler" }, fields)
end

describe("undo", function()
  it("takes back the dice, so that a redo rolls the same", function()
    local game = gamble()
    local before = game:hash()
    game:use("hero", "swing", "rival")
    local after = game:hash()
    game:undo()
    assert.are.equal(before, game:hash())
    game:redo()
    assert.are.equal(after, game:hash())
  end)

  it("keeps the redo through a refused command, and loses it to a new one", function()
    local game = gamble()
    game:wait("hero")
    game:undo()
    assert.has_error(function()
      game:wait("rival")
    end)
    game:redo()
    game:undo()
    game:move("hero", at(0, 2))
    arena.refuses(game, "nothing to redo", function()
      game:redo()
    end)
  end)

  it("takes back a script's own writes", function()
    local game = gamble()
    game.vars.note = "x"
    game:undo()
    assert.is_nil(game.vars.note)
    arena.refuses(game, "nothing to undo", function()
      game:undo()
    end)
  end)

  it("can be limited by the level", function()
    for rule, wanted in pairs {
      always = "yes yes yes",
      turn = "yes yes no",
      safe = "yes no yes",
      never = "no no no",
    } do
      local allowed = {}
      for i, command in ipairs {
        { "move", "hero", at(1, 2) },
        { "use", "hero", "swing", "rival" },
        { "wait", "hero" },
      } do
        local game = gamble { undo = rule }
        game[command[1]](game, table.unpack(command, 2))
        allowed[i] = pcall(game.undo, game) and "yes" or "no"
      end
      assert.are.equal(wanted, table.concat(allowed, " "))
    end
  end)
end)

describe("rewind", function()
  it("returns to the start of any earlier turn", function()
    local game = gamble()
    local hashes = {}
    for turn = 1, 6 do
      hashes[turn] = game:hash()
      game:step()
    end
    for _, turn in ipairs { 5, 4, 1 } do
      game:rewind(turn)
      assert.are.same({ turn, hashes[turn] }, { game.turn, game:hash() })
    end
    arena.refuses(game, "cannot rewind to turn 2", function()
      game:rewind(2)
    end)
  end)
end)

describe("a save", function()
  it("keeps the undo history", function()
    local game = arena.start()
    local before = game:hash()
    game:move("hero", at(1, 0))
    game:wait("hero")
    local loaded = sortie.restore(game:save())
    loaded:undo()
    loaded:undo()
    assert.are.equal(before, loaded:hash())
  end)

  it("ends as the game that it was taken from does", function()
    local game = gamble()
    game:step()
    local loaded = sortie.restore(game:save())
    assert.are.equal(game:autoplay(), loaded:autoplay())
    assert.are.equal(game:hash(), loaded:hash())
  end)

  it("is refused with the cause", function()
    local game = gamble()
    local save = game:save()
    for words, text in pairs {
      ["not a whole Sortie save"] = save:sub(1, -20),
      ["not a Sortie save"] = "{}",
      ["this is a replay, not a save"] = game:record(),
      ["from a newer Sortie"] = save:gsub('"format":1', '"format":2'),
      ['"hp" is missing or wrong'] = save:gsub('"hp":30', '"hp":-3'),
    } do
      assert.error_matches(function()
        sortie.restore(text)
      end, words, 1, true)
    end
  end)
end)

describe("a replay", function()
  it("names the first command that differs", function()
    local game = arena.start()
    game:wait("hero")
    game:move("rival", at(6, 4))
    game:wait("rival")
    assert.error_matches(function()
      sortie.replay((game:record():gsub('"x":6', '"x":5')))
    end, "command 2 (move) differs", 1, true)
  end)

  it("holds a script's own changes", function()
    local game = gamble()
    game.vars.list = { 1, { 2 } }
    game.vars.list[2][2] = 3
    game:unit("hero"):hurt(4)
    game:spawn { name = "late", type = "squire", team = "ally", at = at(0, 0), vars = { a = 1 } }
    game:autoplay()
    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
  end)
end)

describe("seeds", function()
  it("give battles that differ", function()
    local level, endings = gamble().level, {}
    for seed = 1, 20 do
      endings[sortie.start(level, { seed = seed }):autoplay()] = true
    end
    assert.are.same({ player = true, enemy = true }, endings)
  end)
end)
