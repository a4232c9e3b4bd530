-- What every battle has: a party fit for it, a difficulty, an opening, a deployment and an aftermath.
local chapters = require "story.chapters"
local deployment = require "sortie.party.deployment"
local difficulty = require "rules.difficulty"
local experience = require "sortie.party.experience"
local party = require "sortie.party"
local recovery = require "sortie.party.recovery"

local battle = {}

---Plays lines of `{ speaker, text }`. A speaker who is not in the level says nothing.
---@param game sortie.Game
---@param scene sortie.Scene
---@param lines table[]
function battle.recite(game, scene, lines)
  for _, line in ipairs(lines) do
    local speaker = line[1] and game:find(line[1])
    if speaker or not line[1] then
      scene:say(speaker or nil, line[2])
    end
  end
end

---A line in passing, from someone who is on the field.
---@param game sortie.Game
---@param name string
---@param text string
function battle.remark(game, name, text)
  local unit = game:find(name)
  if unit and unit.alive then
    game:talk(unit, text)
  end
end

---@param member sortie.Unit
---@param kit table<string, string[]>
local function outfit(member, kit)
  for _, item in ipairs(kit[member.name] or {}) do
    member:give(item)
  end
end

---Brings newcomers and benchwarmers up to the chapter's rank. A game that starts here also gets the kit.
---@param game sortie.Game
---@param number integer
local function muster(game, number)
  local rank = chapters[number].rank
  for _, member in ipairs(party.members(game)) do
    for earlier = 1, game.campaign.chapter and 0 or number do
      outfit(member, chapters[earlier].kit)
      outfit(member, not game.campaign.paid and chapters[earlier].spoils or {})
    end
    if member:stat("level") < rank then
      member.vars.experience = 0
      experience.set_level(member, rank)
    end
  end
  recovery.rest(game)
  game.campaign.chapter = number
end

---@class Battle
---@field prepare (fun(game: sortie.Game))? Runs before the party is mustered.
---@field opening fun(game: sortie.Game, scene: sortie.Scene) A second try has the level's description instead, as a hint.
---@field ready (fun(game: sortie.Game))? Runs after the opening.
---@field deploy sortie.Deployment?
---@field aftermath fun(game: sortie.Game, scene: sortie.Scene) Plays after a victory.

---@param number integer
---@param story Battle
---@return sortie.Trigger
local function start_trigger(number, story)
  return {
    name = "start",
    on = "level_start",
    run = function(game)
      if story.prepare then
        story.prepare(game)
      end
      muster(game, number)
    end,
    scene = function(game, scene)
      if not game.campaign.difficulty then
        difficulty.ask(game, scene)
      end
      difficulty.apply(game)
      if game.campaign.opened ~= number then
        game.campaign.opened = number
        story.opening(game, scene)
      else
        scene:say(nil, sortie.definition("level", game.level).description)
      end
      if story.ready then
        story.ready(game)
      end
      if story.deploy then
        local brenna, map = game:unit("Brenna"), game.map
        scene:camera { x = (brenna.x + map.width // 2) // 2, y = (brenna.y + map.height // 2) // 2 }
        deployment.begin(game, story.deploy)
      end
    end,
  }
end

---Adds to a level's fields what makes it one of the chapters.
---@param number integer
---@param level table Its fields.
---@param story Battle
---@return sortie.LevelDef
function battle.chapter(number, level, story)
  level.map = "maps/" .. chapters[number].level .. ".tmx"
  level.next = number < #chapters and "aldwater" or nil
  level.triggers = level.triggers or {}
  table.insert(level.triggers, start_trigger(number, story))
  table.insert(level.triggers, {
    name = "victory",
    on = "battle_end",
    when = function(game, event)
      return event.team == game.home
    end,
    scene = function(game, scene)
      game.campaign.chapter = number + 1
      story.aftermath(game, scene)
      if level.data.gold then
        scene:say(
          nil,
          ("The party gains %d gold and %d experience."):format(level.data.gold, level.data.experience)
        )
      end
    end,
  })
  return level
end

---A goal that is won when all of some units have fallen.
---@param text string
---@param names string[]
---@return sortie.Goal
function battle.defeat(text, names)
  return { kind = "defeat", text = text, data = { names = names } }
end

sortie.goal "defeat" {
  on = { "death" },
  judge = function(game, goal)
    for _, name in ipairs(goal.data.names) do
      if game:unit(name).alive then
        return nil
      end
    end
    return true
  end,
}

---@param game sortie.Game
---@param kind string
---@param at sortie.Position
---@param level integer
---@param name string?
---@return sortie.Unit
function battle.reinforce(game, kind, at, level, name)
  local unit = game:spawn { type = kind, team = "enemy", at = at, name = name }
  experience.set_level(unit, level)
  return unit
end

---@param game sortie.Game
function battle.enlist_quill(game)
  if not game:find("Quill") then
    local brenna = game:unit("Brenna")
    game:spawn {
      name = "Quill",
      type = "gunner",
      team = game.home,
      at = brenna.at,
      facing = brenna.facing,
      ai = "hero",
    }
  end
end

---Takes the foes that are left off the field.
---@param game sortie.Game
function battle.dismiss(game)
  for _, unit in ipairs(game:units("enemy")) do
    unit:remove()
  end
end

---Stands a beaten foe up again, out of the fight, so that it can speak. The rest run off.
---@param game sortie.Game
---@param name string
function battle.parley(game, name)
  local unit = game:unit(name)
  unit:rejoin(party.floor_of(game, unit))
  unit:set_team("neutral")
  battle.dismiss(game)
end

return battle
