-- A level that has many of everything. Its north-west corner, where the calls are made, is the same at every size.
local CORNER = 20

local function nothing() end

sortie.event "bell"
sortie.particles "glint" {}
sortie.status "bold" { modifiers = { { stat = "aim", add = 5 } } }
sortie.item "key" {}
sortie.item "cap" { slot = "head" }
sortie.pickup "coin" { take = nothing }
sortie.body "crate" { shape = "box" }
sortie.body "stone" {}
sortie.ability "bow" { target = "enemy", range = { 2, 6 }, damage = { 2, 5 }, accuracy = 80 }
sortie.ability "rifle" { extends = "bow", shots = 2, magazine = 4 }
sortie.ability "bomb" { target = "cell", range = 5, line = "none", throws = "stone", blast = 2, damage = 4 }
sortie.item "arms" { abilities = { "rifle", "bomb" } }
sortie.unit "archer" { hp = 1000, abilities = { "bow" } }
sortie.unit "captain" { extends = "archer", aura = { status = "bold", range = 3 }, light = { radius = 4 } }
sortie.level "inn" { map = { rows = { "...." } }, entries = { { name = "in", at = { x = 0, y = 0 } } } }

sortie.panel "purse" {
  rows = function(game)
    return { { text = "Coins", value = game.vars.tally.last } }
  end,
  marks = function(game)
    return { { at = game.active } }
  end,
}

sortie.scene("toll", function(_, scene)
  scene:ask(nil, "Pay?", { "Yes" })
  scene:ask_where(nil, "Where?", { "Nowhere" }, { { x = 4, y = 6 } })
end)

-- Pillars stand where both coordinates are odd.
local function rows_of(side)
  local rows, open, pillared = {}, ("."):rep(side), {}
  for x = 0, 2 * side - 1 do
    pillared[x + 1] = x % 2 == 1 and math.random(4) == 1 and "#" or "."
  end
  pillared = table.concat(pillared)
  for y = 0, side - 1 do
    local shift = 2 * math.random(side // 2)
    rows[y + 1] = y % 2 == 1 and y > CORNER and pillared:sub(shift + 1, shift + side) or open
  end
  return rows
end

-- Gives a function that adds to a list of the level so many things, each on a cell of its own.
local function strewer(level, side)
  local taken = { [(side - 2) * side + side - 2] = true }
  return function(list, count, make)
    level[list] = level[list] or {}
    for i = 1, count do
      local x, y
      repeat
        x, y = 2 * math.random(0, side // 2 - 1), 2 * math.random(0, side // 2 - 1)
      until not taken[x * side + y] and (x > CORNER or y > CORNER)
      taken[x * side + y] = true
      local thing = make(i)
      thing.at = { x = x, y = y }
      table.insert(level[list], thing)
    end
  end
end

-- A maker of things with these fields.
local function like(fields)
  return function()
    local thing = {}
    for key, value in pairs(fields) do
      thing[key] = value
    end
    return thing
  end
end

local function add_crowd(level, side, count)
  local strew = strewer(level, side)
  strew("units", count, function(i)
    local team = i % 2 == 1 and "enemy" or level.explore and "neutral" or "player"
    return { type = i % 10 < 2 and "captain" or "archer", team = team, wander = 3, guest = true }
  end)
  strew("pickups", count // 2, like { type = "coin" })
  strew("triggers", count // 2, like { on = "enter", once = true, run = nothing })
  strew("doors", count // 4, like { side = "north" })
  strew("lights", count // 4, like {})
  strew("bodies", count // 4, like { type = "crate" })
  strew("platforms", count // 20, like { to_z = 2 })
  strew("exits", count // 20, like { to = "inn" })
  for i = 1, count do
    level.vars.tally["key" .. i], level.vars.list[i] = i, i
  end
end

-- What the calls name comes last in each list, where a search from the start finds it latest.
local function add_corner(level)
  local here, items, insert = { x = 4, y = 4 }, { "key", "cap", "arms" }, table.insert
  insert(level.units, { name = "foe", type = "archer", team = "enemy", at = { x = 8, y = 4 } })
  insert(
    level.units,
    { name = "ada", type = "captain", team = "player", at = here, speed = 99, items = items }
  )
  level.units[#level.units].leader = true
  insert(level.doors, { name = "gate", at = here, side = "north", key = "key", hp = 9 })
  insert(level.bodies, { name = "box", type = "crate", at = { x = 6, y = 5 } })
  insert(level.platforms, { name = "lift", at = { x = 1, y = 1 }, to_z = 2 })
  insert(level.triggers, { on = "interact", at = here, run = nothing })
  insert(level.triggers, { on = "bell", run = nothing })
end

-- Starts a game with `count` units on a map of that side.
return function(side, count, level)
  local name = ("field %d %s %s"):format(side, level.fog, not level.explore)
  level.map, level.next, level.vars = { rows = rows_of(side) }, "inn", { tally = { last = 1 }, list = {} }
  add_crowd(level, side, count)
  add_corner(level)
  sortie.level(name, level)
  return sortie.start(name)
end
