-- Eight against eight on mirrored maps, with armies that also come from the seed.
local fields = require "fields"

local matches = {}

local count = 0

local function define(kind, definition)
  count = count + 1
  sortie[kind](kind .. count, definition)
  return kind .. count
end

local function line_up(roll, melee, ranged)
  local line, archers = {}, roll(2, 5)
  for i = 1, 8 do
    table.insert(line, roll(1, i), i <= archers and ranged[roll(1, #ranged)] or melee[roll(1, #melee)])
  end
  return line
end

local function stock_army(roll)
  local function type_with(hp, ability)
    ability.target, ability.accuracy = "enemy", roll(70, 95)
    return define("unit", {
      hp = hp,
      speed = roll(8, 12),
      move = roll(3, 5),
      defense = roll(0, 1),
      abilities = { define("ability", ability) },
    })
  end
  return line_up(roll, {
    type_with(roll(26, 34), { damage = { 6, 10 } }),
    type_with(roll(34, 44), { damage = { 9, 14 } }),
  }, { type_with(roll(16, 24), { damage = { 4, 8 }, range = { 2, roll(4, 6) } }) })
end

local function fixed_type(hp, damage, range, move, speed)
  local ability = define("ability", {
    range = range,
    effect = function(game, cast)
      cast:hurt(cast.target, damage)
    end,
  })
  return define("unit", { hp = hp, move = move, speed = speed, abilities = { ability } })
end

local function fixed_army(roll)
  local damage, move, is_even = roll(3, 10), roll(2, 6), roll(1, 3) > 1
  local hp, range = damage * roll(2, 7) + roll(0, 1) * roll(0, 4), roll(2, 7)
  return line_up(roll, { fixed_type(hp, damage, 1, move, 10) }, {
    fixed_type(
      math.max(2, hp * roll(40, 85) // 100),
      math.max(1, damage * roll(50, 120) // 100),
      roll(0, 1) == 1 and range or { 2, range },
      math.max(2, move - roll(0, 1)),
      is_even and 10 or roll(7, 14)
    ),
  })
end

-- Fighters before archers, all at one pace, so that a whole side's turns fall together.
local function ranked_army(roll)
  local damage, move, range = roll(3, 10), roll(3, 5), roll(3, 6)
  local hp = damage * roll(3, 6)
  local fighter = fixed_type(hp, damage, 1, move, 10)
  local archer = fixed_type(
    hp * roll(45, 80) // 100,
    math.max(1, damage * roll(30, 100) // 100),
    roll(0, 1) == 1 and range or { 2, range },
    move,
    10
  )
  return { fighter, archer, fighter, archer, fighter, archer, fighter, archer }
end

local SETUPS = {
  stock = { field = fields.make, army = stock_army },
  fixed = { field = fields.make, army = fixed_army },
  ["open ground"] = { field = fields.plain, army = ranked_army, by_team = true },
}

-- How the first AI did in two battles, one from each side.
local function play_pair(setup, seed, ai, rival)
  local map, places = setup.field(seed)
  local roll = fields.dice(-seed)
  local line, in_turn = setup.army(roll), roll(0, 1) == 1 and not setup.by_team
  local results = {}
  for side, team in ipairs { "player", "enemy" } do
    local units = {}
    for i, at in ipairs(places) do
      local far = { x = map.width - 1 - at.x, y = map.height - 1 - at.y }
      units[in_turn and 2 * i - 1 or i] =
        { type = line[i], team = "player", at = at, ai = side == 1 and ai or rival }
      units[in_turn and 2 * i or 8 + i] =
        { type = line[i], team = "enemy", at = far, ai = side == 2 and ai or rival }
    end
    results[side] = { team = team, level = define("level", { map = map, units = units }) }
  end
  for side, result in ipairs(results) do
    local winner = sortie.start(result.level, { seed = 2 * seed + side }):autoplay()
    results[side] = not winner and "drawn" or winner == result.team and "won" or "lost"
  end
  return results
end

-- Counts the first AI's results in one of the setups, for the side listed first and the other.
function matches.play(setup, first_seed, last_seed, ai, rival)
  local tallies = { { won = 0, lost = 0, drawn = 0 }, { won = 0, lost = 0, drawn = 0 } }
  for seed = first_seed, last_seed do
    for side, result in ipairs(play_pair(SETUPS[setup], seed, ai, rival)) do
      tallies[side][result] = tallies[side][result] + 1
    end
  end
  return tallies
end

return matches
