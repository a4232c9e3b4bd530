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
  range = 2,
  damage = { 4, 7 },
  accuracy = 90,
  motion = "cast",
  missile = "fireball",
}

sortie.ability "fireball" {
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

sortie.item "potion" {
  description = "Restores 14 health.",
  sprite = "potion",
  use = { healing = 14, time = 10 },
}

sortie.pickup "whetstone" {
  description = "Adds 2 to attack for good.",
  sprite = "chest",
  take = function(game, unit)
    unit:set("attack", unit:base("attack") + 2)
    game:talk(unit, "A whetstone. That will put an edge on things.")
  end,
}
