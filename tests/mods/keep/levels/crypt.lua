-- Team phases on a map of numbers. It resets at each visit, and has no party of its own.
local common = require "common"

sortie.level "crypt" {
  turns = "phases",
  undo = "turn",
  map = sortie.map {
    rows = {
      { 1, 1, 1, 1, 1, 1, 9 },
      { 1, 1, 1, 2, 1, 1, 1 },
      { 1, 8, 1, 1, 7, 1, 1 },
      { 1, 1, 1, 1, 1, 1, 1 },
      { 1, 1, 1, 1, 1, 1, 1 },
    },
    legend = {
      [1] = {},
      [2] = { solid = true, model = "rock" },
      [7] = { unit = { name = "warden", type = "ogre", team = "enemy", vars = { awake = false } } },
      [8] = { item = "cloud_boots" },
      [9] = { exit = { to = "arena" } },
    },
  },
  units = { { type = "thief", team = "enemy", at = { x = 6, y = 4 }, might = 4 } },
  entries = { { name = "stairs", at = { x = 0, y = 0 }, facing = "south" } },
  exits = { { to = "moat", entry = "east", region = { x = 0, y = 0, width = 2 } } },
  triggers = common.counting {
    {
      on = "death",
      unit = "warden",
      once = true,
      run = function(game)
        game:spawn { name = "warden", type = "harpy", team = "enemy", at = { x = 6, y = 4 }, guest = true }
        game:place_item "philter"
      end,
    },
    {
      on = "pickup",
      run = function(game, event)
        event.unit:set("might", event.unit:base "might" + 1)
        event.unit:give "flippers"
        if event.unit.alive then
          event.unit:equip "flippers"
          event.unit:unequip "flippers"
        end
        event.unit:face "west"
      end,
    },
    {
      on = "round_end",
      when = function(game)
        return game.round % 4 == 0
      end,
      scene = function(game, scene)
        if scene:ask("A voice", "Had enough?", { "No", "Yes" }) == "Yes" then
          game:travel("moat", "west")
        end
      end,
    },
  },
}
