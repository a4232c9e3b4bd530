-- As a round starts, each raider walks and takes aim. It strikes that way in its own phase, wherever it
-- has been pushed to by then. The strike and its marks come from one function, so they cannot differ.
local compass = require "compass"

local DAMAGE = 2

---The cells that a strike would cross, and whether it ends on a unit or a haystack.
---@param game sortie.Game
---@param raider sortie.Unit
---@param from sortie.Position
---@param side sortie.Side
---@return sortie.Position[] cells, sortie.Unit? victim, boolean? is_haystack
local function line_of_strike(game, raider, from, side)
  local cells, at = {}, from
  for i = 1, raider.vars.reach do
    at = compass.step(at, side)
    local ground = game.map:ground(at)
    if not ground then
      break
    end
    cells[i] = at
    local victim = game:unit_at(at)
    if ground.solid or (victim and victim ~= raider) then
      return cells, victim, game:part(at) ~= nil
    end
  end
  return cells
end

---Picks the nearest place to strike a haystack from, or else a hero. Ties go by the order of the search.
---@param game sortie.Game
---@param raider sortie.Unit
local function take_aim(game, raider)
  local best = { worth = 0 }
  for _, from in ipairs(raider:reach()) do
    for _, side in ipairs(compass.SIDES) do
      local _, victim, is_haystack = line_of_strike(game, raider, from, side)
      local worth = is_haystack and 2 or victim and raider:is_enemy(victim) and 1 or 0
      if worth > best.worth then
        best = { worth = worth, from = from, side = side }
      end
    end
  end
  local to = best.from or raider:approach()
  if to and (to.x ~= raider.x or to.y ~= raider.y) then
    raider:walk(to)
  end
  raider.vars.aim = best.side
  raider:face(best.side or raider.facing)
end

sortie.rule "raiders take aim" {
  on = "round_start",
  run = function(game)
    for _, raider in ipairs(game:units "enemy") do
      take_aim(game, raider)
    end
  end,
}

sortie.ability "strike" {
  description = "Deals 2 damage to the first thing in its way, friend or foe.",
  target = "self",
  motion = "strike",
  effect = function(game, cast)
    local raider = cast.user
    local cells, victim, is_haystack = {}, nil, nil
    if raider.vars.aim then
      cells, victim, is_haystack = line_of_strike(game, raider, cast.from, raider.vars.aim)
    end
    if #cells > 0 and raider.vars.reach > 1 then
      cast:projectile("arrow", raider, cells[#cells])
    end
    if victim then
      cast:hurt(victim, DAMAGE)
    elseif is_haystack then
      cast:damage(cells[#cells], DAMAGE)
    end
    cast:call(function()
      raider.vars.aim = nil
    end)
  end,
}

sortie.ai("as_shown", function(_, raider)
  return raider.vars.aim and raider.can_act and { use = "strike" } or nil
end)

sortie.unit "goblin" {
  extends = "piece",
  sprite = "goblin",
  hp = 2,
  move = 2,
  abilities = { "strike" },
  ai = "as_shown",
  vars = { reach = 1 },
}
sortie.unit "archer" { extends = "goblin", sprite = "skeleton", hp = 1, move = 1, vars = { reach = 9 } }

local RED, AMBER = "#ff3838", "#ffc040"

sortie.panel "intents" {
  rows = function(game)
    local rows = { { text = sortie.definition("level", game.level).description, style = "dim" } }
    for number, raider in ipairs(game:units "enemy") do
      if raider.vars.aim then
        local _, victim, is_haystack = line_of_strike(game, raider, raider.at, raider.vars.aim)
        local is_loss = is_haystack or (victim and raider:is_enemy(victim))
        rows[#rows + 1] = {
          text = ("%d. %s strikes"):format(number, raider.label),
          value = is_haystack and "Haystack" or victim and victim.label or "Nothing",
          style = is_loss and "bad" or "good",
        }
      end
    end
    return rows
  end,
  marks = function(game)
    local marks = {}
    for number, raider in ipairs(game:units "enemy") do
      local side = raider.vars.aim
      if side then
        local cells, victim, is_haystack = line_of_strike(game, raider, raider.at, side)
        marks[#marks + 1] = { at = raider.at, shape = "none", text = tostring(number) }
        for i, at in ipairs(cells) do
          if i == #cells and (victim or is_haystack) then
            marks[#marks + 1] = { at = at, shape = "fill", color = RED }
          end
          marks[#marks + 1] = { at = at, shape = "arrow", side = side, color = AMBER }
        end
      end
    end
    return marks
  end,
}
