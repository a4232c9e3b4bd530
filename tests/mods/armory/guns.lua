-- Weapons of every kind, and a unit that has them all.
sortie.status "barrier" { duration = 3, ward = { points = 5 } }

sortie.ability "carbine" {
  target = "enemy",
  range = 6,
  shots = 2,
  damage = { 1, 3 },
  accuracy = 70,
  falloff = 5,
  magazine = 2,
  stops = true,
}
sortie.ability "scattergun" {
  target = "cell",
  range = 4,
  pellets = 4,
  damage = 2,
  accuracy = 80,
  push = 1,
  fed_by = "carbine",
  rounds = 2,
}
sortie.ability "shell" {
  target = "cell",
  range = 6,
  arc = true,
  shots = 2,
  blast = 1,
  smoke = 1,
  damage = { 3, 8 },
  accuracy = 60,
  push = 1,
}

sortie.unit "gunner" {
  hp = 25,
  abilities = { "carbine", "scattergun", "shell", "keep_watch" },
  counter = "carbine",
  ward = { less = 1 },
}
