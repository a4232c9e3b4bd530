-- Puts a plan's choices into words and parts. It runs only when someone asks why.
local MOST_CHOICES <const> = 4

---@param mark sortie.Unit|sortie.Position
---@return string
local function name_of(mark)
  return type(mark) == "table" and ("(%d, %d)"):format(mark.x, mark.y) or mark.name
end

---@param plan ai.Plan
---@param use ai.Use?
---@param spot integer
---@return string
local function describe(plan, use, spot)
  local move = spot > 1 and "move to " .. name_of(plan.survey:place(spot))
  local act = use and ("%s on %s"):format(use.ability, name_of(use.on))
  if not (use and move) then
    return act or move or "wait"
  end
  return (use.spot > 1 or use.anywhere) and move .. ", then " .. act or act .. ", then " .. move
end

---@param plan ai.Plan
---@param use ai.Use?
---@param spot integer
---@return sortie.Choice
local function choice_of(plan, use, spot)
  local reasons = {}
  ---@param name string
  ---@param score number
  local function note(name, score)
    reasons[#reasons + 1] = math.abs(score) >= 0.0005 and { name = name, score = score } or nil
  end
  if use then
    for name, score in pairs(use.reasons or use.itemize and use.itemize(plan, use) or { use = use.score }) do
      note(name, score)
    end
  end
  for _, layer in ipairs(plan.survey:layers()) do
    note(layer.name, layer[spot])
  end
  local aim = use and use.on --[[@as sortie.Position?]]
  return { text = describe(plan, use, spot), at = plan.survey:place(spot), aim = aim, reasons = reasons }
end

---@param plan ai.Plan
---@param taken ai.Use?
---@return sortie.Why
return function(plan, taken)
  if plan.order then
    return { choices = { { text = plan.because or "a part gave this order" } } }
  end
  local survey = plan.survey
  local rest = survey:best()
  local options, places = {}, {}
  for spot = 1, survey.count do
    options[spot] = { spot = spot, score = survey:score(spot), is_taken = not taken and spot == rest }
    places[spot] = { place = survey:place(spot), score = survey:score(spot) }
  end
  for _, use in ipairs(plan.uses) do
    local spot = use.spot > 1 and use.spot or rest
    local score = use.score + survey:score(spot)
    options[#options + 1] = { use = use, spot = spot, score = score, is_taken = use == taken }
  end
  table.sort(options, function(a, b)
    return a.is_taken and not b.is_taken or a.is_taken == b.is_taken and a.score > b.score
  end)
  local choices = {}
  for i = 1, math.min(#options, MOST_CHOICES) do
    choices[i] = choice_of(plan, options[i].use, options[i].spot)
  end
  return { choices = choices, places = places }
end
