local function at(x, y)
  return { x = x, y = y }
end

sortie.unit "rambler" { hp = 20, abilities = { "jab" } }
sortie.unit "sentry" { hp = 5, sight = 3 }
sortie.body "ball" { bounce = 60 }

local moor = {}
for y = 1, 64 do
  moor[y] = ("."):rep(64)
end

sortie.level "moor" {
  explore = true,
  remembered = true,
  map = { rows = moor },
  entries = { { name = "hatch", at = at(30, 29) } },
  exits = { { at = at(30, 29), to = "hut", by = "interact" } },
  bodies = { { type = "ball", name = "ball", at = at(27, 30) } },
  units = {
    { name = "hero", type = "rambler", team = "player", at = at(30, 30), facing = "north" },
    { name = "mate", type = "rambler", team = "player", at = at(31, 30) },
    { name = "crone", type = "rambler", team = "neutral", at = at(33, 33) },
    { name = "sentry", type = "sentry", team = "enemy", at = at(30, 42), facing = "north" },
  },
  triggers = {
    {
      on = "interact",
      unit = "crone",
      run = function(game)
        game:talk("crone", "Mind the sentry.")
      end,
    },
  },
}

sortie.level "hut" {
  explore = true,
  map = { rows = { "...", "..." } },
  entries = { { name = "hatch", at = at(0, 0) } },
  exits = { { at = at(0, 0), to = "moor", entry = "hatch", by = "interact" } },
}
