sortie.level "ford" {
  label = "The Ford at Aldwater",
  map = sortie.load_map("maps/ford.tmx"),
  units = {
    {
      name = "Brenna",
      type = "knight",
      team = "player",
      at = { x = 7, y = 11 },
      facing = "north",
      items = { "potion" },
    },
    { name = "Tam", type = "archer", team = "player", at = { x = 9, y = 9 }, facing = "north" },
    {
      name = "Isolde",
      type = "valkyrie",
      team = "player",
      at = { x = 10, y = 7 },
      facing = "north",
      items = { "potion" },
    },
    { name = "Osric", type = "cleric", team = "player", at = { x = 9, y = 12 }, facing = "north" },
    { name = "Glim", type = "wisp", team = "player", at = { x = 5, y = 11 }, facing = "north" },

    { label = "Raider", type = "knight", team = "enemy", at = { x = 7, y = 4 }, facing = "south" },
    { label = "Sentry", type = "archer", team = "enemy", at = { x = 4, y = 3 }, facing = "south" },
    { label = "Harrier", type = "valkyrie", team = "enemy", at = { x = 8, y = 1 }, facing = "south" },
    { label = "Marsh light", type = "wisp", team = "enemy", at = { x = 3, y = 6 }, facing = "south" },
    { name = "Varga", type = "mage", team = "enemy", at = { x = 2, y = 2 }, facing = "south" },
  },
  pickups = {
    { item = "potion", at = { x = 1, y = 8 } },
    { type = "whetstone", at = { x = 10, y = 2 } },
  },
  triggers = {
    {
      on = "enter",
      region = { x = 7, y = 6, z = 3, width = 1, height = 3 },
      team = "player",
      once = true,
      run = function(game)
        local mage = game:unit("Varga")
        if mage.alive then
          game:talk(mage, "They are on the bridge. Bunched up nicely, too.")
        end
      end,
    },
  },
}
