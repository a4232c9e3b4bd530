-- The stock weapons: volleys, cones of pellets and arcs. Each shot is one pick among all the ways it can end.
local blasts = require "sortie.blasts"
local combat = require "sortie.combat"

local weapons = {}

local HIT_PER_FULL_COVER = 40
local HIT_ON_WATCH = -15
local STRAY_HITS_UNIT = 35
local STRAY_HITS_WALL = 50
local OVERSHOOT = 4
local WHOLE = 1000000

local AROUND = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }

---A way for a shot to end.
---@class sortie.Ending
---@field weight integer
---@field at sortie.Position
---@field side string?
---@field unit sortie.Unit?
---@field breaks boolean?
---@field missed boolean?
---@field short boolean? It is an arc that meets something on the way.

---@param from sortie.Position
---@param to sortie.Position
---@return integer
local function cells_between(from, to)
  return math.max(math.abs(to.x - from.x), math.abs(to.y - from.y))
end

---What the range costs: `falloff` for each step, as the crow flies, beyond `best_range`.
---@param cast sortie.Cast
---@param to sortie.Position
---@return integer percent
function weapons.range_penalty(cast, to)
  local ability, from = cast.ability, cast.from
  local steps = (math.abs(to.x - from.x) + math.abs(to.y - from.y) + cells_between(from, to)) // 2
  return (ability.falloff or 0) * math.max(0, steps - (ability.best_range or 1))
end

---The chance of one shot at a unit. A wall that lets only a `share` by counts in place of cover.
---@param cast sortie.Cast
---@param target sortie.Unit
---@param share integer
---@return integer percent
function weapons.hit_chance(cast, target, share)
  local ability, from = cast.ability, cast.from
  local accuracy = ability.accuracy or 100
  local range = -weapons.range_penalty(cast, target.at)
  local is_covered = share == 100 and not ability.arc
  local cover = is_covered and -(target:cover_from(from) * HIT_PER_FULL_COVER // 100) or 0
  local haste = cast.reaction == "watch" and HIT_ON_WATCH or 0
  local chance = combat.hit_chance(cast.user, from, target, accuracy + range + cover + haste)
  if cast.explains then
    combat.explain_chance(cast, target, accuracy)
    combat.cause(cast, target, "chance", "Range", range)
    combat.cause(cast, target, "chance", "Cover", cover)
    combat.cause(cast, target, "chance", "Overwatch", haste)
    combat.cause(cast, target, "chance", "In the way", chance * share // 100 - chance)
  end
  return chance * share // 100
end

---The same at a bare floor.
---@param cast sortie.Cast
---@return integer percent
local function chance_at_floor(cast)
  local accuracy = (cast.ability.accuracy or 100) + cast.user.aim - weapons.range_penalty(cast, cast.at)
  return math.max(0, math.min(100, accuracy))
end

---A position `ahead` cells from the user towards its aim, and then `aside` to the right.
---@param cast sortie.Cast
---@param ahead integer
---@param aside integer
---@return sortie.Position
local function lane_end(cast, ahead, aside)
  local from, to = cast.from, cast.target and cast.target.at or cast.at
  local dx, dy, length = to.x - from.x, to.y - from.y, math.max(1, cells_between(from, to))
  local function scaled(value)
    local size = (2 * math.abs(value) + length) // (2 * length)
    return value < 0 and -size or size
  end
  return {
    x = from.x + scaled(dx * ahead - dy * aside),
    y = from.y + scaled(dy * ahead + dx * aside),
    z = from.z + scaled((to.z - from.z) * ahead),
  }
end

---Shares out a weight among all that a shot along a trace may strike, and where it would come down.
---@param endings sortie.Ending[]
---@param trace sortie.Trace
---@param weight integer
---@param stops fun(obstacle: sortie.Obstacle): integer The percent of shots that end there.
local function add_lane(endings, trace, weight, stops)
  for _, obstacle in ipairs(trace) do
    local share = weight * stops(obstacle) // 100
    if share > 0 then
      local at, side, unit, breaks = obstacle.at, obstacle.side, obstacle.unit, obstacle.breaks
      endings[#endings + 1] = { weight = share, at = at, side = side, unit = unit, breaks = breaks }
      weight = weight - share
    end
  end
  endings[#endings + 1] = { weight = weight, at = trace.ends }
end

---@param cast sortie.Cast
---@param target sortie.Unit?
---@return sortie.Ending[]
local function straight_endings(cast, target)
  local from, mark = cast.from, target or cast.at
  local share, direct = 100, cast:trace(mark)
  for _, obstacle in ipairs(direct) do
    share = share * obstacle.passes // 100
  end
  local chance = target and weapons.hit_chance(cast, target, share) or chance_at_floor(cast) * share // 100
  local endings = { { weight = WHOLE * chance // 100, at = cast.at, unit = target, breaks = not target } }
  local function stops(obstacle)
    if obstacle.unit then
      return obstacle.unit ~= target and STRAY_HITS_UNIT or 0
    end
    -- A shooter leans over the low wall that it stands behind.
    local is_low = obstacle.passes == 100
    return is_low and cells_between(from, obstacle.at) > 1 and STRAY_HITS_WALL or 100 - obstacle.passes
  end
  local missed, length = WHOLE - endings[1].weight, cells_between(from, cast.at)
  if missed > 0 then
    add_lane(endings, cast:trace(mark, OVERSHOOT), missed // 2, stops)
    add_lane(endings, cast:trace(lane_end(cast, length, -1), OVERSHOOT), missed // 4, stops)
    add_lane(endings, cast:trace(lane_end(cast, length, 1), OVERSHOOT), missed // 4, stops)
  end
  return endings
end

---@param game sortie.Game
---@param cast sortie.Cast
---@param target sortie.Unit?
---@return sortie.Ending[]
local function arc_endings(game, cast, target)
  local at = cast.at
  local arc = game.map:arc { from = cast.from, to = at, unit = cast.user }
  if not arc.clear then
    local stop = arc.at or cast.from
    return { { weight = WHOLE, at = stop, unit = arc.unit and cast:exposed(stop, 0)[1].unit, short = true } }
  end
  local chance = target and weapons.hit_chance(cast, target, 100) or chance_at_floor(cast)
  local endings = { { weight = WHOLE * chance // 100, at = at, unit = target, breaks = not target } }
  for _, step in ipairs(AROUND) do
    local x, y = at.x + step[1], at.y + step[2]
    local is_inside = x >= 0 and y >= 0 and x < game.map.width and y < game.map.height
    local floors = is_inside and game.map:floors(x, y) or {}
    local landing = floors[#floors] or at
    local unit = cast:exposed(landing, 0)[1].unit
    endings[#endings + 1] = {
      weight = (WHOLE - endings[1].weight) // #AROUND,
      at = landing,
      unit = unit ~= target and unit or nil,
    }
  end
  return endings
end

---The middle of the cone gets the most pellets, and each has a roll at every unit on its way.
---@param cast sortie.Cast
---@return sortie.Ending[]
local function pellet_endings(cast)
  local ability, endings = cast.ability, {}
  local _, range = combat.span(ability.range or 1)
  local spread = ability.spread or 1
  local function stops(obstacle)
    return obstacle.unit and weapons.hit_chance(cast, obstacle.unit, 100) or 100 - obstacle.passes
  end
  local beyond = math.max(0, range - math.abs(cast.at.x - cast.from.x) - math.abs(cast.at.y - cast.from.y))
  for aside = -spread, spread do
    local trace = aside == 0 and cast:trace(cast.target or cast.at, beyond)
      or cast:trace(lane_end(cast, range, aside))
    add_lane(endings, trace, WHOLE * (spread + 1 - math.abs(aside)) // ((spread + 1) * (spread + 1)), stops)
  end
  return endings
end

---@param cast sortie.Cast
---@param ending sortie.Ending
local function describe_ending(cast, ending)
  local ability, unit = cast.ability, ending.unit
  if not ability.throws then
    cast:shot(unit or ending.at, ending.side)
  end
  if ending.missed then
    cast:miss(cast.target)
  end
  if ability.blast then
    blasts.describe(cast, ending.at, ability)
  elseif unit then
    combat.land(
      cast,
      ability,
      unit,
      ability.damage and combat.damage(cast.user, cast.from, unit, ability.damage)
    )
    if ability.damage and cast.explains then
      combat.explain_damage(cast, unit, ability.damage)
    end
  elseif ending.breaks and ability.damage then
    cast:damage(ending.at, ability.damage, ending.side)
  end
  if ability.smoke then
    cast:smoke { at = ending.at, radius = ability.smoke }
  end
end

---Reads `shots`, `pellets`, `arc`, `blast` and `smoke`, and all that `combat.effect` does.
---@param game sortie.Game
---@param cast sortie.Cast
function weapons.effect(game, cast)
  local ability, target = cast.ability, cast.target
  local endings = ability.throws and { { weight = WHOLE, at = cast.at, unit = target } }
    or ability.pellets and pellet_endings(cast)
    or ability.arc and arc_endings(game, cast, target)
    or straight_endings(cast, target)
  local weights = {}
  for i, ending in ipairs(endings) do
    weights[i] = ending.weight
    ending.missed = (i > 1 or ending.short) and target and not ability.pellets and not ability.blast
  end
  local function describe(choice)
    describe_ending(cast, endings[choice])
  end
  for _ = 1, ability.pellets or ability.shots or 1 do
    cast:pick(weights, describe)
  end
end

return weapons
