-- The stock particles. The window uses these by name, so a mod that overrides one restyles every use of it.
sortie.particles "sparks" {
  colors = { "#ffffff", "#fff2a8", "#ffc247", "#f07a28" },
  shape = "streak",
  count = 16,
  life = { 260, 480 },
  size = { 2, 4 },
  end_size = 40,
  height = 55,
  speed = { 110, 260 },
  rise = { 0, 150 },
  gravity = 420,
  drag = 6,
}

sortie.particles "dust" {
  colors = { "#e9e0cc", "#cdc2aa", "#a99f8e" },
  shape = "puff",
  count = 10,
  life = { 320, 560 },
  size = { 4, 7 },
  end_size = 170,
  radius = 5,
  height = 0,
  speed = { 50, 100 },
  rise = { 5, 30 },
  drag = 6,
  fades = true,
}

sortie.particles "splash" {
  colors = { "#ffffff", "#cfefff", "#8cc8f0" },
  count = 24,
  life = { 380, 600 },
  size = { 2, 4 },
  end_size = 50,
  radius = 6,
  height = 0,
  speed = { 15, 55 },
  rise = { 70, 150 },
  gravity = 560,
  lands = true,
}

sortie.particles "heal" {
  colors = { "#f0fff0", "#8cffa0", "#3fcf74" },
  shape = "plus",
  count = 12,
  over = 380,
  life = { 420, 640 },
  size = { 4, 7 },
  end_size = 50,
  radius = 17,
  height = 20,
  speed = 0,
  rise = { 35, 65 },
}

sortie.particles "fire" {
  colors = { "#fffbe0", "#ffdb5c", "#ff9a2e", "#e0502a", "#6b3a3a" },
  shape = "puff",
  count = 22,
  over = 120,
  life = { 340, 680 },
  size = { 9, 17 },
  end_size = 20,
  radius = 7,
  height = 25,
  speed = { 20, 110 },
  rise = { 10, 80 },
  gravity = -190,
  drag = 5,
}

sortie.particles "smoke" {
  colors = { "#7a7078", "#8e8890", "#a8a4ac" },
  shape = "puff",
  count = 9,
  over = 300,
  life = { 600, 1000 },
  size = { 8, 13 },
  end_size = 190,
  radius = 12,
  height = 25,
  speed = { 5, 25 },
  rise = { 20, 45 },
  drag = 1,
  fades = true,
}

sortie.particles "magic" {
  colors = { "#ffffff", "#bed2ff", "#9a8cff", "#7a5ae0" },
  shape = "star",
  count = 16,
  over = 220,
  life = { 380, 620 },
  size = { 4, 8 },
  end_size = 20,
  radius = 16,
  height = 25,
  speed = { 0, 15 },
  rise = { 20, 70 },
  swirl = 300,
}

sortie.particles "debris" {
  colors = { "#9a8468", "#7a6650", "#5c4c3e" },
  count = 14,
  life = { 550, 850 },
  size = { 2, 4 },
  radius = 6,
  height = 30,
  speed = { 25, 80 },
  rise = { 70, 190 },
  gravity = 700,
  drag = 1,
  lands = true,
  fades = true,
}

sortie.particles "glitter" {
  extends = "magic",
  colors = { "#ffffff", "#fff0a0", "#ffd050", "#e0a030" },
  count = 12,
  over = 100,
  radius = 6,
  speed = { 30, 70 },
  rise = { 60, 130 },
  gravity = 120,
  drag = 3,
  swirl = 0,
}

-- A missile leaves the kind named after its model and `_trail`, and ends in the one with `_impact`.
sortie.particles "fireball_trail" {
  extends = "fire",
  count = 36,
  life = { 180, 360 },
  size = { 4, 7 },
  radius = 2,
  speed = { 0, 25 },
  rise = 0,
}
sortie.particles "fireball_impact" { extends = "fire" }
sortie.particles "bolt_trail" {
  extends = "magic",
  count = 24,
  life = { 200, 380 },
  radius = 3,
  rise = 0,
  swirl = 0,
}
sortie.particles "bolt_impact" {
  extends = "magic",
  over = 0,
  radius = 4,
  speed = { 60, 130 },
  drag = 5,
  swirl = 0,
}
sortie.particles "boulder_impact" { extends = "debris" }
