-- What the modules in party/ share: who is in the party, who is away from the field, and the open window.
local party = { POINTS_PER_LEVEL = 100 }

---@param game sortie.Game
---@param unit sortie.Unit?
---@return boolean
function party.includes(game, unit)
  return unit ~= nil and unit.team == game.home and not unit.guest
end

---The members who are on the field, as listed.
---@param game sortie.Game
---@return sortie.Unit[]
function party.members(game)
  local members = {}
  for _, unit in ipairs(game:units(game.home)) do
    members[#members + 1] = not unit.guest and unit or nil
  end
  return members
end

---The `data` of a definition, or an empty table.
---@param kind "unit"|"item"|"level"
---@param name string
---@return table
function party.data(kind, name)
  local fields = sortie.definition(kind, name)
  return fields and fields.data or {}
end

---What players call a definition.
---@param kind "item"|"status"
---@param name string
---@return string
function party.label(kind, name)
  local fields = sortie.definition(kind, name) --[[@as table]]
  return fields.label or (name:gsub("_", " "):gsub("^%l", string.upper))
end

---Notes that a member who has left the field is to come back.
---@param game sortie.Game
---@param unit sortie.Unit
function party.keep(game, unit)
  game.vars.away = game.vars.away or {}
  game.vars.away[unit.name] = true
end

---The floor that a unit is on or over, or was when it left. If that is gone, another of the map's.
---@param game sortie.Game
---@param unit sortie.Unit
---@return sortie.Position
function party.floor_of(game, unit)
  local map, found = game.map, nil
  for _, floor in ipairs(map:floors(unit.x, unit.y)) do
    found = (not found or floor.z <= unit.z) and floor or found
  end
  local cell = 0
  while not found do
    found, cell = map:floors(cell % map.width, cell // map.width)[1], cell + 1
  end
  return found
end

---Brings back all who were kept.
---@param game sortie.Game
function party.regroup(game)
  local first = party.members(game)[1]
  for name in pairs(game.vars.away or {}) do
    local unit = game:unit(name)
    unit:rejoin(party.floor_of(game, first or unit))
  end
  game.vars.away = nil
end

for _, event in ipairs { "battle_end", "level_end" } do
  sortie.rule("regroup_on_" .. event, { on = event, priority = 100, run = party.regroup })
end

return party
