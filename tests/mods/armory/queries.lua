-- Invariants that set the API's queries against each other.

sortie.invariant "the game's fields agree"(function(game)
  local unit = game.active
  assert(game.over or not game.winner)
  assert(not game.question or #game.question.choices > 0)
  for _, line in ipairs(game.lines) do
    assert(line.text)
  end
  for _, pickup in ipairs(game:pickups()) do
    assert(game:pickup_at(pickup.at) == pickup.name)
  end
  local standing = game:standing()
  for _, team in ipairs(standing) do
    assert(#game:units(team) > 0 and (game.contested or not game:at_war(team, standing[1])))
  end
  return game.question or not unit or game:upcoming(2)[1].unit == unit
end)

sortie.invariant "the active unit's queries agree"(function(game)
  local unit = game.active
  if not unit or not unit.alive then
    return
  end
  local reach = unit:reach()
  local furthest = reach[#reach]
  assert(
    game:find(unit.name) == unit and (#game.map:floors(unit.x, unit.y) > 1 or game:unit_at(reach[1]) == unit)
  )
  assert(unit:is_in { x = unit.x, y = unit.y } and unit:is_ally(unit) and unit.attacker ~= unit)
  assert(furthest.cost <= unit.move and unit:path(furthest).cost == furthest.cost)
  local nearest = unit:nearest_enemy()
  for _, enemy in ipairs(unit:enemies()) do
    assert(unit:distance(nearest) <= unit:distance(enemy))
  end
  local ability = unit:ready()[1]
  if ability then
    assert(unit.can_act and unit:cooldown(ability) == 0 and not unit.charging)
    assert(#unit:targets(ability) == 0 or #unit:cells(ability) > 0, ability)
  end
end)
