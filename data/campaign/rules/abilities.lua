sortie.status "burning" {
  description = "Loses 2 health as each turn starts.",
  duration = 2,
  tick = function(game, unit, source)
    unit:hurt(2, source)
  end,
}

sortie.status "pinned" {
  description = "Moves 2 less.",
  duration = 1,
  modifiers = { { stat = "move", add = -2 } },
}

sortie.ability "strike" {
  description = "A sword blow. Surer from the side, from behind or from above.",
  target = "enemy",
  height = 2,
  damage = { 8, 12 },
  accuracy = 85,
}

sortie.ability "riposte" {
  description = "A quick cut at whoever has just struck from alongside.",
  extends = "strike",
  damage = { 3, 6 },
  accuracy = 75,
}

sortie.ability "shove" {
  description = "A blow of the shield that drives the target back two cells.",
  target = "enemy",
  height = 1,
  damage = { 3, 5 },
  accuracy = 95,
  push = 2,
  time = 10,
}

sortie.ability "lance" {
  description = "A thrust that reaches far up or down.",
  target = "enemy",
  height = 4,
  damage = { 7, 11 },
  accuracy = 85,
}

sortie.ability "shoot" {
  description = "An arrow, which cover spoils and which flies on if it misses. Not at someone alongside.",
  target = "enemy",
  range = { 2, 5 },
  shots = 1,
  damage = { 5, 9 },
  accuracy = 82,
  missile = "arrow",
}

sortie.ability "pin" {
  label = "Pinning shot",
  description = "A lighter arrow that slows the target's next move.",
  extends = "shoot",
  damage = { 3, 6 },
  accuracy = 85,
  status = "pinned",
  cooldown = 2,
}

sortie.ability "spark" {
  description = "A bolt of light.",
  target = "enemy",
  range = 3,
  damage = { 4, 7 },
  accuracy = 90,
  motion = "cast",
  missile = "bolt",
}

sortie.ability "fireball" {
  label = "Final demand",
  description = "Sets all in a small blast alight, friend or foe.",
  target = "cell",
  range = { 2, 4 },
  area = { shape = "diamond", size = 1 },
  damage = { 4, 7 },
  status = "burning",
  cooldown = 2,
  time = 40,
  missile = "fireball",
}

sortie.ability "mend" {
  description = "Closes a friend's wounds, or one's own.",
  target = "ally",
  range = { 0, 3 },
  healing = { 8, 12 },
  cooldown = 1,
}

sortie.ability "whirl" {
  description = "Cuts at every enemy around.",
  target = "self",
  area = { shape = "square", size = 1, affects = "enemy" },
  damage = { 7, 10 },
  accuracy = 90,
  cooldown = 2,
  motion = "strike",
}

sortie.ability "handbell" {
  description = "A clang that hurts the enemies around, and drives them back.",
  target = "self",
  area = { size = 2, affects = "enemy" },
  damage = { 3, 5 },
  push = 1,
  cooldown = 3,
  sound = "bell",
}

sortie.ability "evensong" {
  description = "Heals every friend within two steps.",
  target = "self",
  area = { size = 2, affects = "ally" },
  healing = { 7, 10 },
  cooldown = 4,
}

sortie.ability "swoop" {
  label = "Special delivery",
  description = "A lunge that knocks the target back. Best near an edge.",
  extends = "lance",
  damage = { 6, 9 },
  push = 1,
  cooldown = 1,
}

sortie.ability "fire_arrow" {
  description = "Sets its target alight. It can be aimed at things, such as powder drums.",
  extends = "shoot",
  target = "cell",
  range = { 2, 6 },
  status = "burning",
  cooldown = 2,
  missile = "fireball",
}

sortie.status "dazzled" {
  description = "Aims 30 worse.",
  duration = 1,
  modifiers = { { stat = "aim", add = -30 } },
}

sortie.ability "flare" {
  description = "A burst of light that stings and dazzles the enemies in it.",
  target = "cell",
  range = 3,
  area = { size = 1, affects = "enemy" },
  damage = { 2, 4 },
  status = "dazzled",
  cooldown = 2,
  missile = "bolt",
}

sortie.ability "musket" {
  description = "Hits hard and far, but cover spoils it, smoke blinds it, and it must be reloaded.",
  target = "enemy",
  range = 7,
  line = "sight",
  shots = 1,
  damage = { 8, 12 },
  accuracy = 85,
  best_range = 3,
  falloff = 5,
  magazine = 2,
  missile = "bullet",
  sound = "gunshot",
}

sortie.body "grenade" { bounce = 15, friction = 90 }

sortie.ability "grenade" {
  description = "Bounces, then bursts. It wrecks cover and sets off powder.",
  throws = "grenade",
  range = { 2, 5 },
  blast = 1,
  damage = { 8, 11 },
  cooldown = 3,
}
