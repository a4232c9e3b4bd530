-- An AI made of parts. Each part scores the spots within a move, offers uses of abilities, or gives an order
-- outright. The best plan for the rest of the turn wins, and its first command is returned.
local explain = require "sortie.ai.why"

-- An AI that has held back for this many rounds starts to lose its caution, and then has none left.
local GRACE <const> = 1
local PATIENCE <const> = 3
local HOLDING_BACK <const> = 0.9

---@class ai.Use
---@field ability string
---@field on sortie.Unit|sortie.Position
---@field spot integer
---@field score number
---@field attacks boolean? It harms an enemy.
---@field anywhere boolean? It works from any spot, so it can wait until after the move.
---@field reasons table<string, number>? What `score` is made of.
---@field itemize (fun(plan: ai.Plan, use: ai.Use): table<string, number>)? Works `reasons` out, when asked.

---@class ai.Plan
---@field game sortie.Game
---@field unit sortie.Unit
---@field vars table The unit's.
---@field survey sortie.Survey
---@field timed boolean Turns follow the timeline, so moving costs time.
---@field can_move boolean It has a choice of spots.
---@field can_act boolean
---@field held_since integer|false|nil The round in which it began to hold back.
---@field caution number From 1 down to 0, as it tires of holding back.
---@field uses ai.Use[]
---@field is_bound boolean? A part has given it somewhere to go.
---@field gains sortie.Progress? On the way there.
---@field order sortie.Order? Set by a part that settles the matter.
---@field because string? Why it did.
---@field remember table? Fields to set in the unit's `vars`.
---@field keep table<integer, table>? Such fields by spot, for if it moves there.
---@field foes ai.Foes? Kept by `sortie.ai.foes`.

---@alias ai.Part fun(plan: ai.Plan)

local plans = {}

---Adds a named part to each spot's score.
---@param plan ai.Plan
---@param name string
---@param values number[]|sortie.Progress|string|nil By spot, or the name of a measure. Nil adds nothing.
---@param weight number
local function add(plan, name, values, weight)
  if values and weight ~= 0 then
    plan.survey:add(name, values --[[@as number[] ]], weight)
  end
end

---The best use, or nil if none beats only moving; and the spot where the turn would end.
---@param plan ai.Plan
---@return ai.Use?, integer
local function choose(plan)
  local survey, uses = plan.survey, plan.uses
  local rest = plan.can_move and survey:best() or 1
  local best, best_score = nil, 0
  local rest_score = uses[1] and plan.can_move and survey:score(rest) or 0
  for i = 1, #uses do
    local use = uses[i]
    -- After a use from where it stands, it can still move anywhere.
    local score = use.spot == 1 and use.score or use.score + survey:score(use.spot) - rest_score
    if score > best_score then
      best, best_score = use, score
    end
  end
  return best, best and best.spot > 1 and best.spot or rest
end

---@param plan ai.Plan
---@param key string
---@param value any
local function remember(plan, key, value)
  plan.remember = plan.remember or {}
  plan.remember[key] = value
end

---@param plan ai.Plan
---@param fields table?
local function remember_all(plan, fields)
  if fields then
    for key, value in pairs(fields) do
      remember(plan, key, value)
    end
  end
end

---@param plan ai.Plan
---@param spot integer
---@return boolean
local function holds_back(plan, spot)
  local gains = plan.gains
  return gains and plan.foes and plan.foes[1] and gains.most > gains[spot] + HOLDING_BACK or false
end

---@param unit sortie.Unit
---@return sortie.Side?
local function side_to_face(unit)
  local enemy = unit:nearest_enemy()
  if not enemy then
    return nil
  end
  local dx, dy = enemy.x - unit.x, enemy.y - unit.y
  if dx * dx >= dy * dy then
    return dx > 0 and "east" or "west"
  end
  return dy > 0 and "south" or "north"
end

---Each names `why` so that it need not grow.
---@param plan ai.Plan
---@param use ai.Use?
---@param spot integer
---@return sortie.Order
local function first_order(plan, use, spot)
  if use and use.spot == 1 and (spot == 1 or not use.anywhere) then
    return { use = use.ability, on = use.on, why = nil }
  elseif spot == 1 then
    return { face = side_to_face(plan.unit), why = nil }
  end
  remember_all(plan, plan.keep and plan.keep[spot])
  return { move = plan.survey:place(spot), why = nil }
end

---The first command of the best plan.
---@param game sortie.Game
---@param unit sortie.Unit
---@param run_parts ai.Part
---@return sortie.Order
local function decide(game, unit, run_parts)
  local survey, vars = unit:survey(), unit.vars
  local held = vars.held_since
  local waited = held and game.round - held or -1
  ---@type ai.Plan
  local plan = {
    game = game,
    unit = unit,
    vars = vars,
    survey = survey,
    timed = survey.timed,
    held_since = held,
    can_move = survey.count > 1,
    can_act = unit.can_act,
    caution = waited <= GRACE and 1 or math.max(0, 1 - (waited - GRACE) / PATIENCE),
    uses = {},
  }
  run_parts(plan)
  local order, use = plan.order, nil
  if not order then
    local spot
    use, spot = choose(plan)
    order = first_order(plan, use, spot)
    if held and use and use.attacks and order.use then
      remember(plan, "held_since", false)
    elseif waited < 0 and holds_back(plan, spot) then
      remember(plan, "held_since", game.round)
    end
  end
  if plan.remember then
    remember_all(plan, order.remember)
    order.remember = plan.remember
  end
  order.why = function()
    return explain(plan, use)
  end
  return order
end

---One part that runs several in order, until one gives an order. A chain of calls is quicker than a loop over a
---list that has frozen.
---@param parts ai.Part[]
---@param first integer
---@return ai.Part
local function chain(parts, first)
  local part = parts[first]
  assert(type(part) == "function", ("part %d of an AI is not a function"):format(first))
  if first >= #parts then
    return part
  end
  local rest = chain(parts, first + 1)
  return function(plan)
    part(plan)
    if not plan.order then
      return rest(plan)
    end
  end
end

---Makes an AI of parts, for `sortie.ai`.
---@param parts ai.Part[]
---@return fun(game: sortie.Game, unit: sortie.Unit): sortie.Order
function plans.ai(parts)
  local run_parts = chain(parts, 1)
  return function(game, unit)
    return decide(game, unit, run_parts)
  end
end

plans.add, plans.choose, plans.remember = add, choose, remember

return plans
