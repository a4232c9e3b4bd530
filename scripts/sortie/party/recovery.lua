-- Nobody is lost for good: the fallen get up when a battle ends, and a beaten party can try again.
local party = require "sortie.party"

local recovery = {}

local RETRY, RETREAT = "Try again", "Fall back and prepare"

---Gives every member full health, and ends the statuses that would run out.
---@param game sortie.Game
function recovery.rest(game)
  for _, member in ipairs(party.members(game)) do
    for _, status in ipairs(member:statuses()) do
      if status.turns > 0 then
        member:remove_status(status.name)
      end
    end
    if member.hp < member.max_hp then
      member:heal(member.max_hp - member.hp)
    end
  end
end

sortie.rule "keep_the_fallen" {
  on = "death",
  run = function(game, event)
    if party.includes(game, event.unit) then
      party.keep(game, event.unit)
    end
  end,
}

sortie.rule "rest" { on = "battle_end", priority = 90, run = recovery.rest }

sortie.rule "second_chance" {
  on = "battle_end",
  priority = -100,
  when = function(game, event)
    return game.over and (not event.team or game:at_war(game.home, event.team))
  end,
  scene = function(game, scene)
    local home = game.campaign.home
    local choice = scene:ask(
      nil,
      "The day is lost, but everyone lives, and keeps what they have learned and found.",
      { RETRY, home ~= nil and home ~= game.level and RETREAT }
    )
    game:travel(choice == RETRY and game.level or home)
  end,
}

return recovery
