-- The three difficulties. Each is a status on every foe, so that its card shows what has been changed.
local difficulty = {}

local NAMES = { "fair", "gentle", "harsh" }
local OFFERS = {
  "Fair: a good fight, with room for mistakes",
  "Gentle: for the story, or a first tactics game",
  "Harsh: every step counts",
}

sortie.status "gentle" {
  label = "Half-hearted",
  description = "The difficulty is gentle.",
  modifiers = { { stat = "hp", percent = -15 }, { stat = "attack", add = -1 }, { stat = "aim", add = -5 } },
}
sortie.status "harsh" {
  label = "Zealous",
  description = "The difficulty is harsh.",
  modifiers = { { stat = "hp", percent = 15 }, { stat = "attack", add = 1 }, { stat = "aim", add = 5 } },
}

---@param game sortie.Game
---@param unit sortie.Unit
local function apply(game, unit)
  local name = game.campaign.difficulty
  assert(
    name == "fair" or name == "gentle" or name == "harsh",
    'the difficulty is "gentle", "fair" or "harsh"'
  )
  if name ~= "fair" and game:at_war(game.home, unit.team) and not unit:status(name) then
    unit:add_status(name)
    if unit.hp < unit.max_hp then
      unit:heal(unit.max_hp - unit.hp)
    end
  end
end

---@param game sortie.Game
---@param scene sortie.Scene
function difficulty.ask(game, scene)
  local offer = scene:ask(nil, "How hard should the fighting be? The reeve can change this later.", OFFERS)
  for i, name in ipairs(NAMES) do
    game.campaign.difficulty = offer == OFFERS[i] and name or game.campaign.difficulty
  end
end

---For the foes that a level starts with.
---@param game sortie.Game
function difficulty.apply(game)
  for _, unit in ipairs(game:units()) do
    apply(game, unit)
  end
end

sortie.rule "difficulty" {
  on = "spawn",
  when = function(game, event)
    return game.campaign.difficulty and game:at_war(game.home, event.team)
  end,
  run = function(game, event)
    apply(game, event.unit)
  end,
}

return difficulty
