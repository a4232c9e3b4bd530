-- The stock rules around a fight: reloading, overwatch, falls and collisions.
local combat = require "sortie.combat"

local SAFE_FALL = 2
local DAMAGE_PER_STEP = 3
local DAMAGE_PER_CELL = 2

---@param name string
---@return table
local function ability_named(name)
  return sortie.definition("ability", name) --[[@as table]]
end

sortie.ability "reload_weapon" {
  label = "Reload",
  description = "Fills the magazine.",
  target = "self",
  time = 30,
  effect = function(game, cast)
    local user, filled = cast.user, {}
    for _, name in ipairs(user:abilities()) do
      local source = ability_named(ability_named(name).fed_by or name)
      local is_for_this = source.magazine and (source.reload or "reload_weapon") == cast.ability.name
      if is_for_this and not filled[source.name] and user:ammo(name) < source.magazine then
        filled[source.name] = true
        cast:reload(user, source.name)
      end
    end
  end,
}

sortie.ability "keep_watch" {
  label = "Overwatch",
  description = "Fires at the first enemy that moves in range.",
  target = "self",
  effect = function(game, cast)
    local user, best, longest = cast.user, nil, 0
    for _, name in ipairs(user:abilities()) do
      local fields = ability_named(name)
      local _, range = combat.span(fields.range or 1)
      local is_weapon = fields.target == "enemy" or (fields.damage and (fields.target or "any") == "any")
      if
        is_weapon
        and range > longest
        and not fields.charge
        and user:cooldown(name) == 0
        and user:is_loaded(name)
      then
        best, longest = name, range
      end
    end
    if best then
      cast:watch(user, best)
    end
  end,
}

sortie.rule "fall" {
  on = "fall",
  harm = function(game, event)
    local ground = game.map:ground(event.at)
    local is_soft = event.airborne or (ground and (ground.depth or 0) > 0)
    return is_soft and 0 or (event.amount - SAFE_FALL) * DAMAGE_PER_STEP
  end,
}

sortie.rule "bump" {
  on = "bump",
  harm = function(game, event)
    return event.pushed and event.amount * DAMAGE_PER_CELL or event.amount * DAMAGE_PER_CELL // 2
  end,
}
