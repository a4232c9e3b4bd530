-- Experience and levels. A unit type grows by modifiers that are a share `of` the stat `level`.
local party = require "sortie.party"

local experience = {}

local USUAL_WORTH = 20
local PERCENT_PER_LEVEL = 25
local LEAST_PERCENT, MOST_PERCENT = 10, 200

sortie.stat "level" {
  label = "Level",
  description = "Rises with experience.",
  default = 1,
  least = 1,
  most = 99,
}

---Modifiers for a unit type that gains so many hundredths of each stat with each level.
---@param rates table<string, integer>
---@return sortie.Modifier[]
function experience.growth(rates)
  local modifiers = {}
  for stat, percent in pairs(rates) do
    modifiers[#modifiers + 1] = { stat = stat, of = "level", percent = percent }
  end
  return modifiers
end

---Sets a level, with the health that it adds and the statuses that the type `learns` up to it.
---@param unit sortie.Unit
---@param level integer
---@return string[] learned
function experience.set_level(unit, level)
  local before, learned = unit.max_hp, {}
  unit:set("level", level)
  if unit.max_hp > before then
    unit:heal(unit.max_hp - before)
  end
  for at, status in pairs(party.data("unit", unit.type).learns or {}) do
    if tonumber(at) <= level and not unit:status(status) then
      unit:add_status(status)
      learned[#learned + 1] = status
    end
  end
  return learned
end

---@param game sortie.Game
---@param unit sortie.Unit
---@param points integer
function experience.grant(game, unit, points)
  local before, most = unit:base("level"), sortie.definition("stat", "level").most
  local total = (unit.vars.experience or 0) + points
  local level = math.min(most, before + total // party.POINTS_PER_LEVEL)
  unit.vars.experience = level < most and total % party.POINTS_PER_LEVEL or 0
  if level > before then
    game:particles("glitter", unit)
    game:float(("Level %d!"):format(level), unit, { color = "#ffd860" })
    for _, status in ipairs(experience.set_level(unit, level)) do
      game:talk(nil, ("%s has learned %s."):format(unit.label, party.label("status", status)))
    end
  end
end

---What a foe is worth to a unit: more if it is of a higher level, and less if of a lower.
---@param foe sortie.Unit
---@param unit sortie.Unit
---@return integer
function experience.worth(foe, unit)
  local percent = 100 + PERCENT_PER_LEVEL * (foe:stat("level") - unit:stat("level"))
  local worth = party.data("unit", foe.type).worth or USUAL_WORTH
  return worth * math.max(LEAST_PERCENT, math.min(MOST_PERCENT, percent)) // 100
end

sortie.rule "experience_for_foes" {
  on = "death",
  when = function(game, event)
    local source = event.source
    return source ~= nil and party.includes(game, source) and source.alive and source:is_enemy(event.unit)
  end,
  -- Half is shared, so that healers keep up.
  run = function(game, event)
    for _, member in ipairs(party.members(game)) do
      local worth = experience.worth(event.unit, member)
      experience.grant(game, member, member == event.source and worth or worth // 2)
    end
  end,
}

sortie.rule "experience_for_victory" {
  on = "battle_end",
  priority = 50,
  run = function(game, event)
    local points = party.data("level", game.level).experience
    for _, member in ipairs(points and event.team == game.home and party.members(game) or {}) do
      experience.grant(game, member, points)
    end
  end,
}

return experience
