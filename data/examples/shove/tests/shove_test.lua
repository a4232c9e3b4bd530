-- Each step is a hero, the cell that it walks to, and the cell that it then aims at. "end" ends the round.
local SOLUTIONS = {
  splash = { "ram 4,2 4,1", "end", "ram 4,2 4,3" },
  crossfire = { "ram 3,6 3,5", "end", "ram 2,4 2,3" },
  gale = { "ram 5,6 5,5", "witch 1,3 4,3" },
  channel = { "angler 2,4 6,4", "ram 6,5 5,5", "end", "angler 2,5 5,5", "ram 6,2 6,1" },
  harvest = {
    "witch 3,1 2,3",
    "angler 6,3 6,1",
    "ram 1,5 2,5",
    "angler 7,3",
    "end",
    "witch 3,1 4,2",
    "angler 6,4 6,2",
    "ram 4,5 4,6",
  },
}

local function hero(game, type)
  for _, unit in ipairs(game:units "player") do
    if unit.type == type then
      return unit
    end
  end
end

local function end_round(game)
  local round = game.round
  while not game.over and game.round == round do
    if game.active.team == "player" then
      game:wait(game.active)
    else
      game:step()
    end
  end
end

local function play(game, steps)
  for _, step in ipairs(steps) do
    local cells = {}
    for x, y in step:gmatch "(%d+),(%d+)" do
      cells[#cells + 1] = { x = tonumber(x), y = tonumber(y) }
    end
    local unit = hero(game, step:match "%a+")
    if step == "end" then
      end_round(game)
    elseif game:unit_at(cells[1]) ~= unit then
      game:move(unit, cells[1])
    end
    if cells[2] then
      game:use(unit, unit:abilities()[1], cells[2])
    end
  end
end

for level, steps in pairs(SOLUTIONS) do
  describe(level, function()
    it("can be solved, with the same events whatever the seed", function()
      local first
      for seed = 1, 10 do
        local game = sortie.start(level, { seed = seed })
        local mark, story = tactics.mark(game), { tactics.board(game) }
        tactics.dice(game, "low") -- Any roll would use this up.
        play(game, steps)
        assert.are.same({ "player", 1 }, { game.winner, tactics.dice_left(game) })
        for _, event in ipairs(tactics.events_since(mark)) do
          story[#story + 1] = tactics.describe(event)
        end
        first = first or story
        assert.are.same(first, story)
      end
    end)

    it("is lost by doing nothing", function()
      local game = sortie.start(level)
      end_round(game)
      assert.are.equal("enemy", game.winner)
    end)
  end)
end

it("leads through every puzzle", function()
  local game = sortie.start()
  play(game, SOLUTIONS[game.level])
  while sortie.definition("level", game.level).next do
    game:proceed()
    play(game, SOLUTIONS[game.level])
  end
  assert.are.same({ "harvest", "player" }, { game.level, game.winner })
end)

it("marks where a strike will land, also after a shove", function()
  local game = sortie.start "crossfire"
  local function struck()
    local cells = {}
    for _, mark in ipairs(game:marks "intents") do
      cells[#cells + 1] = mark.shape == "fill" and mark.at.x .. "," .. mark.at.y or nil
    end
    return cells
  end
  assert.are.same({ "7,3", "4,5" }, struck())
  play(game, { "ram 3,6 3,5" })
  assert.are.same({ "3,3" }, struck())
  local goblin = game:unit_at { x = 3, y = 3 }
  end_round(game)
  assert.is_false(goblin.alive)
end)

it("forecasts a drowning", function()
  local game = sortie.start "splash"
  local outcome = hero(game, "ram"):forecast("shove", { x = 4, y = 1 }, { x = 4, y = 2 })[1]
  assert.are.equal(100, outcome.kill)
end)

it("is lost when the rounds run out", function()
  local game = sortie.start "splash"
  play(game, { "ram 4,2 4,1", "end", "ram 6,2", "end" })
  assert.are.same({ "enemy", 2 }, { game.winner, hero(game, "ram").hp })
end)
