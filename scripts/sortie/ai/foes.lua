-- What the enemies near a unit could do to it, from their own forecasts.

-- How much more a foe that strikes from afar matters, as it gets more blows in.
local RANGED_MENACE = 1.3

---@class ai.Foe: sortie.Foe
---@field damage number Of its best blow at the unit, on average.
---@field menace number Its damage over time, against the mean of them all.

---@class ai.Foes
---@field [integer] ai.Foe As `survey:foes` lists them.
---@field [sortie.Unit] ai.Foe
---@field blow number Their mean damage, and at least 1: the scale that parts are weighed in.
---@field health number Their mean full health.

---Sizes up the foes that are near, once for each plan.
---@param plan ai.Plan
---@return ai.Foes
return function(plan)
  if plan.foes then
    return plan.foes
  end
  local unit, timed = plan.unit, plan.survey.timed
  local foes = plan.survey:foes() --[[@as ai.Foes]]
  local count = #foes
  local by_type = {}
  local damages, menaces, healths = 0, 0, 0
  for i = 1, count do
    local foe = foes[i]
    local other = foe.unit
    local type = other.type
    -- Forecasts are most of a decision's cost, so the nearest of a type stands for the rest.
    local like = by_type[type]
    if not like then
      local damage = other:blow(unit)
      local menace = (damage + 1) * (timed and other.speed or 1) * (foe.range > 1 and RANGED_MENACE or 1)
      like = { damage, menace, other.max_hp }
      by_type[type] = like
    end
    foe.damage, foe.menace, foes[other] = like[1], like[2], foe
    damages, menaces, healths = damages + like[1], menaces + like[2], healths + like[3]
  end
  for i = 1, count do
    foes[i].menace = foes[i].menace * count / menaces
  end
  foes.blow = damages > count and damages / count or 1
  foes.health = count > 0 and healths / count or unit.max_hp
  plan.foes = foes
  return foes
end
