-- Choosing who fights and where they stand. Each step is a question, so it saves, undoes and replays.
local party = require "sortie.party"

local deployment = {}

local BEGIN, BACK, BENCH = "Begin the battle", "Back", "Keep in reserve"

---@class sortie.Deployment
---@field places sortie.Position[]? By default the cells of the map's objects of the class `deploy`.
---@field most integer? How many may fight. By default as many as there are places.
---@field required string[]? The names of those who must.

---@param map sortie.Map
---@return sortie.Position[]
local function marked_places(map)
  local places = {}
  for _, object in ipairs(map:objects("deploy")) do
    local region = object.region
    for row = 1, region.height do
      for column = 1, region.width do
        local at = { x = region.x + column - 1, y = region.y + row - 1, z = region.z }
        local ground = (not region.rows or region.rows[row]:sub(column, column) == "#") and map:ground(at)
        places[#places + 1] = ground and not ground.solid and { x = at.x, y = at.y, z = ground.z } or nil
      end
    end
  end
  return places
end

---@param game sortie.Game
---@param unit sortie.Unit
local function bench(game, unit)
  party.keep(game, unit)
  unit:remove()
  unit.vars.reserve = true
end

---The places that are empty or, with `may_take`, held by a member whom it allows.
---@param game sortie.Game
---@param may_take (fun(holder: sortie.Unit): boolean)?
---@param takes_empty boolean
---@return sortie.Position[]
local function places_for(game, takes_empty, may_take)
  local places = {}
  for _, place in ipairs(game.vars.deployment.places) do
    local holder = game:unit_at(place)
    if
      not holder and takes_empty
      or holder and may_take and party.includes(game, holder) and may_take(holder)
    then
      places[#places + 1] = { x = place.x, y = place.y, z = place.z }
    end
  end
  return places
end

---@param game sortie.Game
---@param scene sortie.Scene
---@param unit sortie.Unit
local function move(game, scene, unit)
  local may_rest = not game.vars.deployment.required[unit.name] and #party.members(game) > 1
  local places = places_for(game, true, function(holder)
    return holder ~= unit
  end)
  local to =
    scene:ask_where(nil, ("Where does %s stand?"):format(unit.label), { BACK, may_rest and BENCH }, places)
  if to == BENCH then
    bench(game, unit)
  elseif type(to) == "table" then
    local from, other = party.floor_of(game, unit), game:unit_at(to)
    if other then
      other:remove()
    end
    unit:teleport(to)
    if other then
      other:rejoin(from)
      other:face(unit.facing)
    end
  end
end

---@param game sortie.Game
---@param scene sortie.Scene
---@param unit sortie.Unit
local function bring_in(game, scene, unit)
  local state, members = game.vars.deployment, party.members(game)
  local has_room = #members < state.most
  local places = places_for(game, has_room, function(holder)
    return not state.required[holder.name]
  end)
  local text = has_room and ("Where does %s stand?"):format(unit.label)
    or ("Whose place does %s take?"):format(unit.label)
  local to = scene:ask_where(nil, text, { BACK }, places)
  if type(to) == "table" then
    local facing, other = members[1].facing, game:unit_at(to)
    if other then
      bench(game, other)
    end
    unit:rejoin(to)
    unit:face(facing)
    unit.vars.reserve, game.vars.away[unit.name] = nil, nil
  end
end

-- One change and then the scene again, so that no answer has a long scene to run through.
sortie.scene("deployment", function(game, scene)
  local members, choices, reserves = party.members(game), { BEGIN }, {}
  for name in pairs(game.vars.away or {}) do
    choices[#choices + 1] = ("Bring in %s"):format(game:unit(name).label)
    reserves[choices[#choices]] = game:unit(name)
  end
  local text = ("Pick someone on the map to move them or hold them back. %d will fight, of at most %d."):format(
    #members,
    game.vars.deployment.most
  )
  local choice = scene:ask_where(nil, text, choices, members)
  if choice == BEGIN then
    game.vars.deployment = nil
    return
  elseif type(choice) == "table" then
    move(game, scene, game:unit_at(choice) --[[@as sortie.Unit]])
  else
    bring_in(game, scene, reserves[choice])
  end
  game:play("deployment")
end)

---Those who must fight come first, and those who were last in reserve come last.
---@param game sortie.Game
---@param required table<string, boolean>
---@return sortie.Unit[]
local function by_claim(game, required)
  local function claim(unit)
    return required[unit.name] and 2 or unit.vars.reserve and 0 or 1
  end
  local members = party.members(game)
  table.sort(members, function(a, b)
    return claim(a) > claim(b)
  end)
  return members
end

---Fields as many as may fight, and lets the player change that. Call it as a level starts.
---@param game sortie.Game
---@param fields sortie.Deployment?
function deployment.begin(game, fields)
  fields = fields or {}
  local places, required, placed = {}, {}, {}
  for i, place in ipairs(fields.places or marked_places(game.map)) do
    places[i] = { x = place.x, y = place.y, z = place.z }
  end
  assert(places[1], "a deployment needs `places`, or a map with an object of the class `deploy`")
  for _, name in ipairs(fields.required or {}) do
    required[name] = true
  end
  local most = math.min(math.max(fields.most or #places, #(fields.required or {}), 1), #places)
  game.vars.deployment = { places = places, most = most, required = required }
  local members = by_claim(game, required)
  for i = #members, most + 1, -1 do
    bench(game, table.remove(members, i))
  end
  for _, place in ipairs(places) do
    placed[game:unit_at(place) or false] = true
  end
  for _, member in ipairs(members) do
    member.vars.reserve = nil
    local free = not placed[member] and places_for(game, true)[1]
    if free then
      member:teleport(free)
    end
  end
  game:play("deployment")
end

return deployment
