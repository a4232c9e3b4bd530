-- A lift and a 2×2 boss. The Foreman is hard to hurt until the bell, up on the gallery, ends his shift.
local battle = require "story.battle"
local ending = require "story.ending"
local foe = require "rules.foes"

local RUBBLE_EVERY = 3

sortie.status "on_shift" {
  description = "Takes 60% less damage, until the bell is rung.",
  ward = { percent = 60 },
}

sortie.status "tea_break" {
  description = "Does nothing for a turn.",
  duration = 1,
  stops_moves = true,
  stops_abilities = true,
}

sortie.status "off_shift" {
  description = "Can be hurt as usual, until he clocks on again.",
  duration = 3,
  removed = function(game, unit)
    if unit.alive then
      unit:add_status("on_shift")
      game:talk(unit, "BREAK OVER.")
    end
  end,
}

sortie.ability "sledge" {
  description = "A fist like a millstone. It throws the target back.",
  extends = "strike",
  height = 4,
  damage = { 12, 16 },
  push = 2,
  hit_sound = "crash",
}
sortie.ability "hurl" {
  description = "A boulder that bursts where it lands.",
  target = "enemy",
  range = { 3, 7 },
  line = "none",
  arc = true,
  blast = 1,
  damage = { 9, 13 },
  accuracy = 70,
  cooldown = 2,
  missile = "boulder",
}
sortie.ability "stamp" {
  description = "Shakes everyone within two steps.",
  target = "self",
  area = { size = 2, affects = "enemy" },
  damage = { 6, 9 },
  status = "pinned",
  cooldown = 2,
  motion = "strike",
  sound = "crash",
}

foe("foreman", {
  description = "Digs until he is told to stop.",
  sprite = "golem",
  size = 2,
  hp = 220,
  speed = 9,
  move = 3,
  defense = 1,
  abilities = { "sledge", "hurl", "stamp" },
  ai = "seek",
  data = { worth = 0 },
})
foe("rubble", {
  description = "A chip off the Foreman.",
  sprite = "golem",
  hp = 6,
  speed = 8,
  defense = 1,
  abilities = { "cudgel" },
  ai = "seek",
  data = { worth = 6 },
})

---Only Osric knows the peal, but while he is down anyone may try.
---@param game sortie.Game
---@param event sortie.Event
local function ring(game, event)
  local unit, foreman = event.unit, game:unit("Foreman")
  if unit.team ~= game.home or unit.z < event.to.z then
    return
  elseif unit.name ~= "Osric" and game:unit("Osric").alive then
    game:talk(unit, "It only goes clank. Osric knows the peal.")
  elseif not foreman:status("on_shift") then
    game:talk(unit, "He is still on his break. Again when he clocks on.")
  else
    game:sound("bell")
    game:shake { strength = 3, time = 700 }
    game:particles("glitter", event.to)
    foreman:remove_status("on_shift")
    foreman:add_status("off_shift")
    foreman:add_status("tea_break")
    game:talk(foreman, "IS THAT THE TIME?")
  end
end

local story = {
  deploy = { required = { "Osric" } },
  prepare = function(game)
    local bell = game.map:objects("trigger")[1].at
    game.vars.bell = { x = bell.x, y = bell.y, z = game.map:ground(bell).z }
    game:unit("Foreman"):add_status("on_shift")
    if game.campaign.paid then
      battle.enlist_quill(game)
    else
      battle.reinforce(game, "sergeant", game.map:objects("spoil")[1].at, 7)
    end
  end,
  opening = function(game, scene)
    battle.recite(game, scene, {
      {
        "Varga",
        "He was built to dig from dawn until the bell. For three hundred years he has heard it before he got his coat off.",
      },
      {
        "Varga",
        "No bell, no evening. A workman who never goes home! Do you know what that does to a balance sheet?",
      },
      { "Brenna", "He is four feet from the lake, you ridiculous man. You are standing on the dam." },
      { "Foreman", "DIG." },
      {
        "Osric",
        "There she is, on the gallery! Get me to that lift. I am afraid of heights, so do it before I think.",
      },
    })
    scene:camera(game:platform("lift").at)
    scene:say(
      nil,
      "The lift is the wooden floor by the banner. Stand on it and press {interact}, or click its rider. Ring the bell from beside it in the same way."
    )
  end,
  aftermath = ending,
}

local fields = {
  label = "Knocking-Off Time",
  description = "Take Osric up the lift to ring the bell, and strike while the Foreman is off his shift.",
  data = {},
  goals = { battle.defeat("Stop the Foreman. Ring the bell to weaken him", { "Foreman" }) },
  handlers = { bell = ring },
  triggers = {
    {
      on = "round_end",
      run = function(game, event)
        if event.amount % RUBBLE_EVERY == 0 and game:unit("Foreman"):status("on_shift") then
          game:shake()
          battle.reinforce(game, "rubble", game.map:objects("spoil")[1].at, 6)
        end
      end,
    },
    {
      on = "platform_moved",
      once = true,
      run = function(game)
        battle.remark(game, "Varga", "The lift is sixpence! Each way!")
      end,
    },
  },
}

sortie.level("quarry", battle.chapter(7, fields, story))
