local chapters = require "story.chapters"
local player = require "tests.player"

local MOST_TRIES = 8

---Buys a kit from Hob, or takes from the pack what he does not sell.
local function buy(game, kit)
  for name, items in pairs(kit or {}) do
    for _, item in ipairs(items) do
      local is_owned = (game.campaign.pack or {})[item]
      if is_owned then
        player.press(game, "shop", "close_window")
        player.press(game, "purse", "open_pack")
      else
        game:visit("Hob")
      end
      local panel = is_owned and "pack" or "shop"
      player.turn_to(game, panel, name)
      assert.is_true(player.press(game, panel, is_owned and "take_item" or "buy_item", item), item)
    end
  end
end

---The AIs fight until the battle is won, and the test answers the questions.
local function win(game, choice)
  local tries = 1
  while game.question or not game.over do
    local first = game.question and game.question.choices[1]
    if not first then
      game:step()
    elseif first:find("^Pay") then
      game:answer(choice)
    else
      tries = tries + (first == "Try again" and 1 or 0)
      assert(tries <= MOST_TRIES, game.level)
      game:answer(1)
    end
  end
  assert.are.equal("player", game.winner)
end

local function said_since(mark)
  local texts = {}
  for i, event in ipairs(tactics.events_since(mark, "say")) do
    texts[i] = event.text
  end
  return table.concat(texts, "\n")
end

---Plays from the start to the ending. Returns what was said in the last battle, and Quill's team in the yard.
local function play_through(choice)
  local game, mark, quills_team = sortie.start(), nil, nil
  for number, chapter in ipairs(chapters) do
    if number > 1 then
      game:proceed()
      buy(game, chapter.kit)
      buy(game, not game.campaign.paid and chapter.spoils or nil)
      assert.are.equal("question", game:walk_to { x = 27, y = 10 })
      game:answer("Set out")
    end
    assert.are.equal(chapter.level, game.level)
    assert.near(chapter.rank, game:unit("Brenna"):stat("level"), 1, chapter.level)
    quills_team = chapter.level == "powder_yard" and game:unit("Quill").team or quills_team
    mark = tactics.mark(game)
    win(game, choice)
    assert.is_true(game:check())
  end
  assert.has_error(function()
    game:proceed()
  end)
  assert.are.equal(game:hash(), sortie.replay(game:record()):hash())
  return said_since(mark), quills_team
end

describe("the campaign, from its start to its end,", { timeout = 60 }, function()
  it("has Quill join when his company is paid", function()
    local said, team = play_through(1)
    assert.are.equal("player", team)
    assert.matches("forty old soldiers.*The end%.$", said)
  end)

  it("has Quill hold the guns when the gold is kept", function()
    local said, team = play_through(2)
    assert.are.equal("enemy", team)
    assert.matches("new roofs by winter.*The end%.$", said)
  end)
end)

describe("a difficulty", function()
  local function health_on(choice)
    local game = sortie.start()
    game:answer(choice)
    assert.are.equal(game:unit("Grice").max_hp, game:unit("Grice").hp)
    return game:unit("Grice").hp, game:unit("Brenna").hp
  end

  it("changes the foes, and not the party", function()
    local fair, gentle, harsh = { health_on(1) }, { health_on(2) }, { health_on(3) }
    assert.is_true(gentle[1] < fair[1] and fair[1] < harsh[1])
    assert.are.equal(gentle[2], harsh[2])
  end)

  it("is changed by the reeve", function()
    local game = sortie.start("aldwater")
    game:visit("Aldous")
    tactics.answer(game, "Change the difficulty", 3)
    assert.are.equal("harsh", game.campaign.difficulty)
  end)
end)

describe("a defeat", function()
  for _, chapter in ipairs(chapters) do
    it("in " .. chapter.level .. " leads home, and back to the same battle with everyone", function()
      local game = player.begin(chapter.level)
      local size = #game:units("player")
      player.kill(game, "player")
      game:answer("Fall back and prepare")
      assert.is_true(game.exploring and #game:units("player") >= size)
      game:visit { x = 26, y = 9 }
      game:answer("Set out")
      assert.are.equal(chapter.level, game.level)
      assert.are.equal(size, #game:units("player"))
      assert.are.equal(game:unit("Brenna").max_hp, game:unit("Brenna").hp)
    end)
  end
end)
