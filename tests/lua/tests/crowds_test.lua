-- On a large map the fog and the auras look only near what they are asked about, and must miss nothing by it.
local arena = require "arena"
local at = arena.at

local SIDE = 130

sortie.status "cheered" {}
sortie.status "keen" { modifiers = { { stat = "sight", add = 9 } }, light = { radius = 7 } }
sortie.unit "herald" { extends = "squire", aura = { status = "cheered", range = 9 }, light = {} }
sortie.unit "wisp" { extends = "squire", mobility = { kind = "air" } }
sortie.unit "ogre" { extends = "squire", size = 2 }

local function start(fields)
  local rows, units = {}, {}
  for y = 1, SIDE do
    rows[y] = ("."):rep(SIDE)
  end
  for i = 0, 63 do
    local type = ({ "herald", "wisp", "ogre" })[i % 3 + 1]
    local team = i % 2 == 0 and "player" or "enemy"
    units[i + 1] = arena.unit("unit " .. i, team, 12 + i % 8 * 14, 12 + i // 8 * 14, { type = type })
  end
  fields.map, fields.units = { rows = rows }, units
  return arena.start(fields)
end

local function near(unit)
  local function beside(along)
    return math.max(0, math.min(SIDE - 2, along + math.random(-7, 7)))
  end
  return at(beside(unit.x), beside(unit.y))
end

local CHANGES = {
  function(_, unit)
    unit:teleport(near(unit))
  end,
  function(_, unit)
    unit:walk(near(unit))
  end,
  function(_, unit)
    unit[unit:status "keen" and "remove_status" or "add_status"](unit, "keen")
  end,
  function(_, unit)
    unit:set_team(unit.team == "player" and "enemy" or "player")
  end,
  function(_, unit)
    unit:remove()
    unit:rejoin(near(unit))
  end,
  function(game, unit)
    game:add_smoke { at = near(unit), radius = 2 }
  end,
  function(game, unit)
    game:add_light { at = near(unit), radius = math.random(12), name = "lamp" }
  end,
  function(game)
    for _ = 1, 20 do
      game:wait(game.active)
    end
  end,
  function(game)
    game:undo()
  end,
}

local function after_each_change(game, check)
  for i = 0, 14 * #CHANGES do
    CHANGES[i % #CHANGES + 1](game, game:unit("unit " .. math.random(0, 63)))
    check()
  end
end

describe("in a crowd on a large map", function()
  for _, ambient in ipairs { 100, 30 } do
    it("what teams know is what a fresh look gives, in a light of " .. ambient, function()
      local game = start { fog = true, ambient = ambient }
      after_each_change(game, function()
        assert.are.equal(sortie.restore(game:snapshot()):hash(), game:hash())
      end)
      local fresh = sortie.restore(game:snapshot())
      for cell = 0, SIDE * SIDE - 1 do
        local place = at(cell % SIDE, cell // SIDE)
        assert(fresh:seen("player", place) == game:seen("player", place))
      end
    end)
  end

  it("auras reach exactly those in their range", function()
    local game = start {}
    after_each_change(game, function()
      for _, unit in ipairs(game:units()) do
        local is_reached = unit.type == "herald"
        for _, ally in ipairs(unit:allies()) do
          is_reached = is_reached or ally.type == "herald" and ally:distance(unit) <= 9
        end
        assert(is_reached == (unit:status "cheered" ~= nil), unit.name)
      end
    end)
  end)
end)
