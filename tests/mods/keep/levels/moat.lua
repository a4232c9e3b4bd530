-- Deep water under a bridge, a gate, traps and talk. It is remembered, and has two ways out.
local common = require "common"

local GATE = { x = 7, y = 3 }

sortie.door "double" {
  door = { walls = { { offset = { 0, 0 }, wall = "east" }, { offset = { 0, -1 }, wall = "east" } } },
}

sortie.scene("toll", function(game, scene)
  scene:camera "keeper"
  scene:say("keeper", "Halt.")
  game.vars.haggled = (game.vars.haggled or 0) + math.random(3)
  local choice =
    scene:ask("keeper", "Two coins to pass.", { game.campaign.gold >= 2 and "Pay", "Fight", "Leave" })
  if choice == "Pay" then
    game.campaign.gold = game.campaign.gold - 2
    game:set_wall(GATE, "east", "none")
    scene:walk("keeper", { x = 9, y = 0 })
  elseif choice == "Fight" then
    local guard =
      game:spawn { type = "harpy", team = "enemy", at = { x = 9, y = 6 }, facing = "north", ai = "seek" }
    game:raise("alarm", { by = guard.name, purse = game.vars.purse }, guard)
    if scene:ask(guard, "Are you sure?", { "Yes", "No" }) == "No" then
      guard:remove()
    end
  else
    scene:walk(scene.unit, { x = 0, y = 0 })
    scene:say(nil, "They turn back.")
  end
end)

sortie.level "moat" {
  remembered = true,
  map = {
    rows = {
      "....~WW...",
      ".c..~WW.i.",
      "..m.~WW...",
      "====~WW==>",
      "..m.~WW...",
      ".#..~WW_..",
      "....~WW...",
    },
    heights = {
      "0000000011",
      "0100000011",
      "0210000000",
      "0001000100",
      "0000000000",
      "0000000000",
      "0000000000",
    },
    legend = {
      W = { terrain = "water", depth = 3, height = -1 },
      m = { terrain = "mud" },
      c = { pickup = "coin" },
      i = { item = "standard" },
      _ = { hole = true },
      ["="] = { terrain = "road" },
      [">"] = { terrain = "road", entry = "east", exit = { to = "crypt", entry = "stairs" } },
    },
    floors = {
      { x = 4, y = 3, z = 2, terrain = "road" },
      { x = 5, y = 3, z = 2, terrain = "road" },
      { x = 6, y = 3, z = 2, terrain = "road" },
    },
    walls = {
      { x = GATE.x, y = GATE.y, side = "east", tall = true },
      { x = 2, y = 4, side = "south", kind = "window" },
    },
  },
  vars = { traps = { sprung = 0 } },
  units = common.party_and({ x = 0, y = 3 }, { x = 0, y = 4 }, {
    {
      name = "keeper",
      label = "Keeper",
      type = "soldier",
      team = "neutral",
      at = { x = 3, y = 2 },
      ai = "retaliate",
    },
    {
      name = "page",
      type = "thief",
      team = "player",
      guest = true,
      at = { x = 0, y = 1 },
      items = { "wand" },
    },
    { type = "harpy", team = "beasts", at = { x = 8, y = 0 }, statuses = { "haste" }, hp = 9 },
    { type = "wisp", team = "enemy", at = { x = 5, y = 5 } },
  }),
  pickups = { { item = "feather", at = { x = 5, y = 3, z = 2 } }, { type = "coin", at = { x = 2, y = 6 } } },
  doors = {
    { name = "wicket", at = { x = 0, y = 3 }, side = "east", key = "wand" },
    { name = "portal", at = { x = 1, y = 4 }, type = "double", state = "locked", key = "bow" },
  },
  platforms = {
    { name = "raft", at = { x = 4, y = 4, z = 0 }, stops = { { x = 6, y = 4 } }, by = "round" },
    { name = "lift", at = { x = 1, y = 6 }, to_z = 4 },
  },
  entries = { { name = "west", at = { x = 0, y = 6 }, facing = "east" } },
  exits = {
    {
      to = "crypt",
      at = { x = 0, y = 6 },
      by = "interact",
      when = function(game, unit)
        return game.round > 1
      end,
    },
  },
  triggers = common.counting {
    {
      on = "level_start",
      once = true,
      name = "greeting",
      run = function(game)
        game.campaign.purse = game.campaign.purse or { count = 0 }
        game.vars.purse = game.campaign.purse
        game.vars.purse.owner = game.vars
        game:talk(
          "keeper",
          "Fine weather.",
          { "Yes", game.campaign.gold > 5 and "I am rich", "No" },
          "weather"
        )
      end,
    },
    {
      on = "reply",
      run = function(game, event)
        game.vars.purse.count = game.vars.purse.count + event.amount
        game.vars[event.data] = event.text
        game:talk(nil, "The wind rises.")
      end,
    },
    { on = "interact", unit = "keeper", team = "player", scene = "toll" },
    { on = "enter", at = { x = 3, y = 3 }, team = "player", once = true, scene = "toll" },
    {
      on = "enter",
      region = { x = 5, y = 0, width = 2, height = 2 },
      run = function(game, event)
        event.unit:take "cloud_boots"
        event.unit:take "wings"
        event.unit:remove_status "floating"
      end,
    },
    {
      on = "enter",
      region = { x = 5, y = 5, width = 1, height = 2 },
      run = function(game, event)
        event.unit:stop()
      end,
    },
    {
      on = "enter",
      at = { x = 2, y = 3 },
      priority = 5,
      run = function(game, event)
        game.vars.traps.sprung = game.vars.traps.sprung + 1
        game:set_solid({ x = 3, y = 4 }, game.vars.traps.sprung % 2 == 1)
        if game.vars.traps.sprung % 3 == 0 then
          event.unit:push("south", 2)
        end
      end,
    },
    {
      on = "leave",
      region = { x = 4, y = 3, z = 2, width = 3 },
      run = function(game, event)
        event.unit:add_status("poison", 2)
        game:set_height({ x = 7, y = 3 }, math.random(0, 1))
      end,
    },
    {
      on = "enter",
      at = { x = 3, y = 6 },
      run = function(game, event)
        event.unit:teleport { x = 9, y = 5 }
      end,
    },
    {
      on = "alarm",
      run = function(game, event)
        game.vars.alarms = { event.data, game.vars.alarms }
        game:unit("page"):set_ai "seek"
        game:unit("page"):walk { x = 0, y = 0 }
        game:remove_pickup { x = 2, y = 6 }
      end,
    },
  },
}
