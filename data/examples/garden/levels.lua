-- Both maps are arrays of numbers, and the legend says what each number stands for.

sortie.level "garden" {
  explore = { kick = 7 },
  remembered = true,
  map = {
    rows = {
      { 1, 1, 1, 1, 1, 1, 1, 9, 1, 1, 1, 1, 1, 1, 1 },
      { 1, 4, 0, 3, 0, 0, 5, 2, 5, 0, 0, 0, 3, 4, 1 },
      { 1, 0, 6, 6, 0, 0, 0, 2, 0, 0, 7, 7, 0, 0, 1 },
      { 1, 3, 6, 6, 6, 0, 0, 2, 0, 3, 7, 3, 0, 0, 1 },
      { 1, 0, 0, 6, 0, 3, 0, 2, 0, 0, 7, 7, 7, 0, 1 },
      { 1, 5, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 3, 1 },
      { 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1 },
      { 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 5, 5, 1 },
      { 1, 3, 7, 7, 0, 0, 0, 2, 0, 0, 0, 8, 8, 8, 1 },
      { 1, 0, 3, 7, 0, 0, 0, 2, 0, 0, 0, 8, 8, 8, 1 },
      { 1, 0, 7, 7, 0, 0, 0, 2, 0, 0, 0, 8, 8, 8, 1 },
      { 1, 4, 0, 0, 3, 0, 5, 2, 5, 0, 3, 0, 5, 5, 1 },
      { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
    },
    legend = {
      [0] = { terrain = "grass" },
      [1] = { terrain = "stone", solid = true, height = -1 },
      [2] = { terrain = "road" },
      [3] = { pickup = "coin" },
      [4] = { solid = true, model = "tree" },
      [5] = { model = "flowers" },
      [6] = { terrain = "water" },
      [7] = { solid = true, model = "bush" },
      [8] = { terrain = "sand" },
      [9] = { terrain = "road", exit = { to = "pond", entry = "door" } },
    },
  },
  units = {
    { name = "pip", label = "Pip", type = "child", team = "player", at = { x = 5, y = 8 } },
    {
      name = "gardener",
      label = "Gardener",
      type = "gardener",
      team = "neutral",
      at = { x = 5, y = 5 },
      wander = 2,
    },
  },
  bodies = { { type = "ball", name = "ball", at = { x = 7, y = 8 } } },
  doors = { { name = "door", at = { x = 7, y = 1 }, side = "north", state = "locked", key = "key" } },
  entries = { { name = "door", at = { x = 7, y = 1 }, facing = "south" } },
  triggers = { { on = "interact", unit = "gardener", scene = "buy_key" } },
}

sortie.level "pond" {
  label = "Frozen Pond",
  -- Ice is fast, but it takes time to start, turn and stop on it.
  explore = { terrains = { ice = { speed = 7, acceleration = 6, friction = 1 } } },
  vars = { taken = {} },
  map = {
    rows = {
      { 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1 },
      { 1, 0, 2, 2, 2, 2, 2, 3, 2, 2, 2, 2, 0, 0, 0 },
      { 0, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0 },
      { 0, 2, 2, 2, 2, 2, 4, 2, 2, 2, 2, 2, 3, 2, 0 },
      { 1, 2, 2, 2, 2, 0, 0, 0, 2, 2, 4, 2, 2, 2, 0 },
      { 0, 2, 2, 4, 2, 2, 0, 1, 0, 2, 2, 2, 2, 2, 0 },
      { 0, 2, 3, 2, 2, 2, 2, 0, 2, 2, 2, 2, 2, 2, 0 },
      { 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 0, 0 },
      { 0, 0, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2, 0, 0, 0 },
      { 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0 },
      { 5, 5, 5, 5, 5, 5, 5, 9, 5, 5, 5, 5, 5, 5, 5 },
    },
    legend = {
      [0] = { terrain = "snow" },
      [1] = { terrain = "snow", solid = true, model = "snowy_pine" },
      [2] = { terrain = "ice" },
      [3] = { terrain = "ice", pickup = "gem" },
      [4] = { terrain = "ice", solid = true, model = "snowman" },
      [5] = { terrain = "stone", solid = true, height = -1 },
      [6] = { terrain = "road", entry = "door" },
      [9] = { terrain = "road", exit = { to = "garden", entry = "door" } },
    },
  },
  -- She is placed only when the level is played alone.
  units = { { name = "pip", label = "Pip", type = "child", team = "player", at = { x = 7, y = 9 } } },
}
