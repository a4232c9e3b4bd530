local function store(game, name)
  local file <close> = assert(io.open("rarities." .. name .. ".save", "w"))
  file:write(game:save())
end

local game = sortie.start("gate")
game.vars.odd =
  { 0.1, -0.0, math.huge, 0 / 0, math.mininteger, "\0\255", "año", [2.5] = true, [false] = game.vars }
game:wait("Ada")
game:answer(2)
store(game, "turn-end")

game:answer(1)
game:travel("green", "west")
store(game, "departing")

game:answer(1)
game:answer(1)
game:go("Miller", true)
game:advance("none", 3)
store(game, "errand")
