-- The village between battles: a shop, people to talk to, a field to practise in, and the road out.
local battle = require "story.battle"
local chapters = require "story.chapters"
local difficulty = require "rules.difficulty"
local party = require "sortie.party"
local shop = require "sortie.party.shop"
local village = require "story.village"

local PIP_IS_LOST = 5
local BOUNTY = 20

sortie.body "ball" { model = "ball", size = 0.35, bounce = 60, friction = 35, floats = true }

---@param game sortie.Game
---@return integer
local function chapter(game)
  return math.min(game.campaign.chapter or 2, #chapters)
end

---@param game sortie.Game
local function open_stall(game)
  local wares = {}
  for number = 1, chapter(game) do
    table.move(village.wares[number], 1, #village.wares[number], #wares + 1, wares)
  end
  shop.open(game, "Hob's stall", wares)
end

---@param name string
---@param fields table What a talk with that villager runs or plays.
---@return sortie.Trigger
local function meeting(name, fields)
  fields.on, fields.unit, fields.name = "interact", name, name
  fields.when = function(game)
    return game.exploring
  end
  return fields
end

---@param game sortie.Game
---@param event sortie.Event
local function gossip(game, event)
  game:talk(event.target, village[event.target.name][chapter(game)] --[[@as string]])
end

---@param game sortie.Game
---@param scene sortie.Scene
local function consult_reeve(game, scene)
  local change = "Change the difficulty"
  if scene:ask("Aldous", village.Aldous[chapter(game)], { "Good day, Reeve", change }) == change then
    difficulty.ask(game, scene)
  end
end

---A fight that can be had any number of times, so that gold and experience never run out.
---@param game sortie.Game
---@param scene sortie.Scene
local function weed_cabbages(game, scene)
  local agree = "Leave them to us"
  local text = ("The slimes are at my cabbages again. %d gold if you see them off."):format(BOUNTY)
  if scene:ask("Nettle", text, { "Another time", agree }) == agree then
    local slime
    for _, patch in ipairs(game.map:objects("patch")) do
      slime = battle.reinforce(game, "slime", patch.at, chapter(game))
    end
    game:start_battle(slime)
  end
end

---@param game sortie.Game
---@param scene sortie.Scene
local function come_home(game, scene)
  local number, pip = chapter(game), game:unit("Pip")
  game.campaign.chapter, game.campaign.difficulty = number, game.campaign.difficulty or "fair"
  battle.dismiss(game)
  if number == PIP_IS_LOST then
    pip:remove()
  else
    pip:rejoin(pip.at)
    pip:wander(2)
  end
  if game.vars.greeted ~= number then
    game.vars.greeted = number
    battle.recite(game, scene, village.homecomings[number])
    scene:camera(game.leader --[[@as sortie.Unit]])
  end
end

sortie.scene("set_out", function(game, scene)
  local go = "Set out"
  if game.exploring and scene:ask("Brenna", village.destinations[chapter(game)], { go, "Not yet" }) == go then
    game:travel(chapters[chapter(game)].level)
  end
end)

sortie.level "aldwater" {
  label = "Aldwater",
  description = "Hob keeps the stall in the square, and Nettle the cabbages. The road over the bridge leads on.",
  map = "maps/aldwater.tmx",
  explore = { speed = 5, rally = 12 },
  remembered = true,
  goals = {
    {
      text = "When you are ready, take the road east over the bridge",
      judge = function() end,
    },
  },
  handlers = {
    stall = open_stall,
    belfry = function(game)
      battle.remark(
        game,
        "Osric",
        "I still come up at dusk and pull the rope. One likes to keep the arms in."
      )
    end,
    goal = function(game)
      shop.earn(game, BOUNTY)
      game:sound("victory")
      game:talk(nil, ("Goal! Pip's life savings come to %d gold, and a bet is a bet."):format(BOUNTY))
    end,
  },
  triggers = {
    { name = "home", on = "level_start", scene = come_home },
    meeting("Hob", { run = open_stall }),
    meeting("Pip", { run = gossip }),
    meeting("Dunnock", { run = gossip }),
    meeting("Aldous", { scene = consult_reeve }),
    meeting("Nettle", { scene = weed_cabbages }),
    {
      name = "mishap",
      on = "death",
      when = function(game, event)
        return event.team == "neutral" or game.exploring
      end,
      run = function(game, event)
        event.unit:rejoin(party.floor_of(game, event.unit))
        game:talk(event.unit, "Do you mind? Some of us live here.")
      end,
    },
    {
      name = "bounty",
      on = "battle_end",
      run = function(game, event)
        if event.team == game.home then
          shop.earn(game, BOUNTY)
          game:talk("Nettle", "Lovely. They will be back by teatime.")
        end
      end,
    },
  },
}
