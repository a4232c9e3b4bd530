local LAND = {
  grass = 1,
  road = 1,
  dirt = 1,
  stone = 1,
  rock = 1,
  wood = 1,
  carpet = 1,
  stairs = 1,
  sand = 1,
  mud = 1.5,
  water = 2,
}

return {
  on_foot = sortie.mobility { costs = LAND, jump = 1, drop = 3 },
  nimble = sortie.mobility { costs = LAND, jump = 2, drop = 4 },
  winged = sortie.mobility { kind = "fly", costs = LAND, jump = 1, drop = 3 },
  floating = sortie.mobility { kind = "air" },
}
