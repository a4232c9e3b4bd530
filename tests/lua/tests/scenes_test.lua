local arena = require "arena"
local at = arena.at

local function toll(game, scene)
  scene:camera("rival")
  scene:say("rival", "Halt.")
  scene:walk("rival", at(3, 0))
  game.vars.roll = math.random(1000)
  local choice =
    scene:ask("rival", "Pay?", { "No", game.vars.gold >= 5 and "Bribe", game.vars.seal and "Seal", "Yes" })
  if choice == "Yes" and scene:ask(nil, "Really?", { "Yes", "No" }) == "Yes" then
    game.vars.gold = game.vars.gold - 1
  end
  scene:say("A voice", scene.unit.name .. " said " .. choice)
end

local function at_the_toll(gold)
  local game =
    arena.start { vars = { gold = gold }, triggers = { { on = "enter", at = at(1, 0), scene = toll } } }
  game:move("hero", at(2, 0))
  return game
end

describe("a scene", function()
  it("plays after the move, up to its question, and blocks other commands", function()
    local game = at_the_toll(1)
    assert.are.equal("camera say ask", arena.kinds(game, "camera say ask"))
    assert.are.same({ speaker = "rival", text = "Pay?", choices = { "No", "Yes" } }, game.question)
    assert.are.equal("2,0", arena.place(game:unit("hero")))
    arena.refuses(game, "waiting for an answer", function()
      game:wait("hero")
    end)
    arena.refuses(game, 'did you mean "Yes"?', function()
      game:answer("Yse")
    end)
  end)

  it("offers a choice only when its condition holds", function()
    assert.are.same({ "No", "Bribe", "Yes" }, at_the_toll(5).question.choices)
  end)

  it("shows each line once, and does each thing once", function()
    local game = at_the_toll(3)
    game:answer("Yes")
    assert.are.equal("ask", arena.kinds(game))
    game:answer(1)
    assert.are.equal("say", arena.kinds(game))
    assert.are.equal("hero said Yes", game:events()[1].text)
    assert.are.same({ 2, "3,0" }, { game.vars.gold, arena.place(game:unit("rival")), game.question })
  end)

  it("is saved, undone and replayed in the middle", function()
    local game = at_the_toll(3)
    game:answer("Yes")
    local loaded = sortie.restore(game:save())
    assert.are.equal("Really?", loaded.question.text)
    for _, each in ipairs { game, loaded } do
      each:answer("No")
    end
    assert.are.same({ game:hash(), game.vars.roll }, { loaded:hash(), loaded.vars.roll })
    loaded:undo()
    loaded:undo()
    assert.are.equal("Pay?", loaded.question.text)
  end)

  it("cannot be held up by a pcall around its question", function()
    local game = arena.start {
      triggers = {
        {
          on = "level_start",
          scene = function(running, scene)
            running.vars.answer = select(2, pcall(scene.ask, scene, nil, "Well?", { "Fine" }))
          end,
        },
      },
    }
    assert.is_nil(game.vars.answer)
    game:answer(1)
    assert.are.equal("Fine", game.vars.answer)
  end)

  it("after a victory gives a replay the same loot and answer, without asking", function()
    local game = arena.melee(nil, { hp = 5 }, {
      triggers = {
        {
          on = "battle_end",
          scene = function(running, scene)
            running.campaign.loot = math.random(1000000)
            running.campaign.taken = scene:ask(nil, "Take it?", { "Leave", "Take" })
          end,
        },
      },
    })
    game:use("hero", "jab", "rival")
    game:answer("Take")
    local replayed = sortie.replay(game:record())
    assert.are.same({ loot = game.campaign.loot, taken = "Take" }, replayed.campaign)
    assert.is_nil(replayed.question)
  end)
end)

describe("talk", function()
  it("lets play go on, and a reply is a command of its own", function()
    local game = arena.start {
      triggers = {
        {
          on = "reply",
          run = function(running, event)
            running.vars[event.data] = event.text
          end,
        },
      },
    }
    game:talk("rival", "Yield!", { "Never", "Gladly" }, "truce")
    game:move("hero", at(1, 0))
    game:reply("Gladly")
    assert.are.same({ "Gladly", {} }, { game.vars.truce, game.lines })
    game:undo()
    assert.are.same({ { speaker = "rival", text = "Yield!", choices = { "Never", "Gladly" } } }, game.lines)
  end)

  it("with no replies lapses after the next round", function()
    local game = arena.start()
    game:talk(nil, "Rain begins.")
    arena.next_turn_of(game, "hero")
    assert.are.equal(1, #game.lines)
    arena.next_turn_of(game, "hero")
    assert.are.equal(0, #game.lines)
  end)
end)
