sortie.ability "slash" { target = "enemy", height = 2, damage = { 2, 5 }, accuracy = 85 }
sortie.ability "shove" { damage = 1, push = 2, time = 10 }
sortie.ability "bolt" {
  range = 3,
  target = "cell",
  area = { shape = "line", size = 4 },
  damage = 2,
  status = "poison",
}
sortie.ability "breath" {
  target = "cell",
  area = { shape = "cone", size = 2 },
  damage = 2,
  push = 1,
  cooldown = 2,
}
sortie.ability "mend" { range = { 0, 3 }, target = "ally", healing = { 2, 6 }, charge = 30, status = "thorns" }
sortie.ability "meteor" {
  range = { 2, 5 },
  target = "cell",
  area = { shape = "circle", size = 2, height = 1, affects = "enemy" },
  damage = 3,
  charge = 120,
  cooldown = 1,
  motion = "cast",
  missile = "fireball",
}
sortie.ability "rally" {
  range = 0,
  target = "self",
  area = { shape = "diamond", size = 2, affects = "ally" },
  effect = function(game, cast)
    cast:status(cast.user, "rallying")
    for _, unit in ipairs(cast.targets) do
      cast:cure(unit, "poison")
      cast:heal(unit, { 0, 2 })
      cast:status(unit, "haste", 1)
    end
  end,
}
sortie.ability "quake" {
  range = { 0, 3 },
  target = "cell",
  area = { shape = "square", size = 1 },
  effect = function(game, cast)
    for _, unit in ipairs(cast.targets) do
      cast:push(unit)
      cast:status(unit, "floating")
    end
  end,
}

sortie.effect("curse", function(game, cast)
  for _, unit in ipairs(cast.targets) do
    cast:chance(cast.ability.data.chance, function()
      cast:chance(50, function()
        cast:status(unit, "rooted")
      end, function()
        cast:status(unit, "silenced")
      end)
    end, function()
      cast:hurt(unit, { 1, cast.user.might + 1 })
    end)
  end
end)
sortie.ability "hex" {
  range = 4,
  area = { shape = "cross", size = 1 },
  effect = "curse",
  data = { chance = 60 },
}

---@param game sortie.Game
---@param user sortie.Unit
---@param at sortie.Position
---@return boolean
local function is_open_grass(game, user, at)
  local floors = game.map:floors(at.x, at.y)
  return #floors == 1 and game.map:ground(at).terrain == "grass"
end

sortie.ability "blink" {
  range = 4,
  target = "empty",
  filter = is_open_grass,
  effect = function(game, cast)
    cast:teleport(cast.user, cast.at)
  end,
}
sortie.ability "summon" {
  range = 2,
  target = "empty",
  filter = is_open_grass,
  cooldown = 5,
  effect = function(game, cast)
    cast:spawn {
      type = "wisp",
      team = cast.user.team,
      at = cast.at,
      hp = 3,
      vars = { by = { cast.user.name } },
    }
  end,
}
-- It spares the edge of the map, where levels have their entries and exits.
sortie.ability "dig" {
  range = 3,
  target = "cell",
  filter = function(game, user, at)
    return at.x > 0
      and at.y > 0
      and at.x < game.map.width - 1
      and at.y < game.map.height - 1
      and #game.map:floors(at.x, at.y) == 1
  end,
  effect = function(game, cast)
    local at = { x = cast.at.x, y = cast.at.y }
    cast:call(function()
      for _, platform in ipairs(game:platforms()) do
        if math.max(math.abs(platform.at.x - at.x), math.abs(platform.at.y - at.y)) <= 1 then
          return
        end
      end
      local ground, roll = game.map:ground(at), math.random(5)
      if roll == 1 then
        game:set_terrain(at, "water", math.random(3))
      elseif roll == 2 then
        game:set_terrain(at, ground.terrain == "lava" and "mud" or "lava")
      elseif roll == 3 then
        game:set_solid(at, not ground.solid)
      elseif roll == 4 then
        game:set_height(at, ground.z + math.random(-2, 2))
      else
        game:set_wall(at, "south", game.map:wall(at.x, at.y, "south") and "none" or "grate")
      end
    end)
  end,
}
