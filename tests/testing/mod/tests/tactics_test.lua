local function duel(fields)
  fields = fields or {}
  fields.rows, fields.units = fields.rows or "Ab", { A = "squire", b = "squire" }
  return tactics.battle(fields)
end

local function amounts(events)
  local list = {}
  for i, event in ipairs(events) do
    list[i] = event.amount or event.kind
  end
  return list
end

describe("tactics.battle", function()
  it("places units by their letters, on a map and in a level with any fields", function()
    local game = tactics.battle {
      rows = [[
        b.é~b
        .#.A.
      ]],
      heights = { "00000", "00020" },
      legend = { ["é"] = { terrain = "sand" } },
      units = { A = { type = "squire", name = "hero", hp = 3 }, b = "squire" },
      vars = { gold = 5 },
      seed = 9,
    }
    assert.are.same({ x = 3, y = 1, z = 2 }, game.active.at)
    assert.are.same({ "hero", "player", 3 }, { game.active.name, game.active.team, game.active.hp })
    assert.are.same({ 0, 4, "enemy" }, { game:unit("b").x, game:unit("b2").x, game:unit("b2").team })
    assert.are.same({ 9, 5 }, { game.seed, game.vars.gold })
    assert.matches("^  b%.,~c\n  %.#%.A%.\n", tactics.board(game))
  end)

  it("names what is wrong at the test's own line", function()
    assert.error_matches(function()
      duel { rows = "A." }
    end, 'tactics_test.lua:%d+: the unit "b" is in none')
    assert.error_matches(function()
      duel { trigers = {} }
    end, 'tactics_test.lua:%d+: .*"triggers"')
  end)
end)

it("each helper asks for a game", function()
  for _, name in ipairs { "dice", "dice_left", "mark", "answer", "run_until", "board" } do
    assert.error_matches(tactics[name], "expected a game")
  end
end)

describe("tactics.dice", function()
  it("decides hits and damage, whatever the seed", function()
    for seed = 1, 10 do
      local game = duel { seed = seed }
      local mark = tactics.mark(game)
      tactics.dice(game, "hit", "high", "miss", 1, 3, "low", "low")
      for _, user in ipairs { "A", "b", "A", "b" } do
        game:use(user, "jab", user == "A" and "b" or "A")
        game:wait(user)
      end
      assert.are.same({ 6, "miss", 3, 2 }, amounts(tactics.events_since(mark, "hurt", "miss")))
      assert.are.equal(0, tactics.dice_left(game))
    end
  end)

  it("is kept by undo, saves and replays", function()
    local game = duel()
    tactics.dice(game, "hit", 4, 17)
    game:use("A", "jab", "b")
    game:undo()
    for _, copy in ipairs { sortie.restore(game:save()), sortie.replay(game:record()), game } do
      assert.are.equal(game:hash(), copy:hash())
      copy:use("A", "jab", "b")
      assert.are.same({ 16, 1 }, { copy:unit("b").hp, tactics.dice_left(copy) })
    end
    tactics.dice(game)
    assert.are.equal(0, tactics.dice_left(game))
  end)

  it("refuses a roll that the dice do not have", function()
    local game = duel()
    tactics.dice(game, "hit", 7)
    assert.error_matches(function()
      game:use("A", "jab", "b")
    end, "forced to 7, but this roll is from 2 to 6")
    assert.error_matches(function()
      tactics.dice(game, "crit")
    end, "a roll is a whole number")
  end)
end)

describe("tactics.events_since", function()
  it("spans commands, and leaves out those before the mark and those undone", function()
    local game = duel()
    local b = game:unit "b"
    b:hurt(1)
    local mark = tactics.mark(game)
    b:hurt(2)
    b:hurt(3)
    game:undo()
    assert.are.same({ 2 }, amounts(tactics.events_since(mark)))
    b:hurt(4)
    assert.are.same({ 2, 4 }, amounts(tactics.events_since(mark)))
    assert.are.equal("hurt b amount=4 at=(1, 0)", tactics.describe(tactics.events_since(mark)[2]))
  end)

  it("refuses a kind that there is not", function()
    assert.error_matches(function()
      tactics.events_since(tactics.mark(duel()), "hrut")
    end, '"hurt"')
  end)
end)

describe("scenes", function()
  it("are answered in turn, and no more often than they ask", function()
    local game = duel()
    game:play "toll"
    assert.are.same({ "Pay?", "Tip?" }, tactics.answer(game, "No", 1))
    assert.are.same({ paid = "No", tipped = "Yes" }, game.vars)
    assert.error_matches(function()
      tactics.answer(game, "Yes")
    end, "no question was asked")
  end)
end)

describe("tactics.run_until", function()
  local function never() end

  it("stops at the first turn when the condition holds, answering on the way", function()
    local game = duel { triggers = { { on = "round_end", once = true, scene = "toll" } } }
    local turns = tactics.run_until(game, function()
      return game.round == 3
    end, { answers = { "Yes", "No" } })
    assert.are.same({ 4, "No" }, { turns, game.vars.tipped })
  end)

  it("fails when the battle, the turns or the answers end first", function()
    assert.error_matches(function()
      tactics.run_until(duel(), never)
    end, "the battle ended before")
    assert.error_matches(function()
      tactics.run_until(duel(), never, { turns = 2 })
    end, "within 2 turns")
    assert.error_matches(function()
      tactics.run_until(duel { triggers = { { on = "turn_end", scene = "toll" } } }, never)
    end, 'asks "Pay%?"')
  end)
end)
