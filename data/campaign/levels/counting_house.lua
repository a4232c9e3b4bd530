-- A house of three storeys, with thin walls, doors, and a balcony for those with wings. It ends in the choice.
local battle = require "story.battle"
local shop = require "sortie.party.shop"

local STRONGBOX = 200
local PAY = "Pay Quill's company its wages"
local KEEP = "Take the 200 gold home to Aldwater"

---@param game sortie.Game
---@param scene sortie.Scene
local function choose(game, scene)
  game.campaign.paid = scene:ask("Brenna", "One strongbox, and two fair claims on it.", { PAY, KEEP }) == PAY
  if game.campaign.paid then
    battle.recite(game, scene, {
      {
        "Quill",
        "To the penny. Nobody has ever done that. I must go and tell the lads, and you will see me when it counts.",
      },
      { "Tam", "I have never given money back before. Is the dizziness normal?" },
    })
  else
    shop.earn(game, STRONGBOX)
    battle.recite(game, scene, {
      {
        "Quill",
        "It is your village's money, I grant you. But now only Varga can pay us, so I must see that he wins.",
      },
      { "Brenna", "I know. I am sorry, Sergeant. We have roofs to mend, and a war to shop for." },
    })
  end
end

local story = {
  deploy = { most = 3 },
  opening = function(game, scene)
    battle.recite(game, scene, {
      {
        "Tam",
        "Ledger in the attic, sergeant upstairs with the key. Front door, kitchen door, balcony. Take three; four is a parade.",
      },
      { "Brenna", "You know this house very well." },
      { "Tam", "I take an interest in architecture." },
      {
        "Quill",
        "You in the street! I have not been paid since spring, and it has done nothing for my temper!",
      },
      {
        false,
        "Stand at a door and click it, or press {interact}. {storey_up} and {storey_down} show more or fewer storeys.",
      },
    })
  end,
  aftermath = function(game, scene)
    battle.parley(game, "Quill")
    battle.recite(game, scene, {
      {
        "Osric",
        "“One bell, to the old quarry. Reason: it tells the Foreman when to stop.” Who is the Foreman?",
      },
      {
        "Tam",
        "Never mind him. Here is a strongbox, with every penny that was ever squeezed out of Aldwater.",
      },
      {
        "Quill",
        "Which is, as it happens, just what my company is owed. They have the guns on the quarry road.",
      },
    })
    choose(game, scene)
  end,
}

local fields = {
  label = "The Counting House",
  description = "Opening a door is free, and arrows pass through windows. Sergeant Quill has the attic key.",
  data = { gold = 120, experience = 60 },
  triggers = {
    {
      on = "death",
      unit = "Quill",
      run = function(game, event)
        game:set_door("attic", "open")
        game:talk(
          event.unit,
          "That is all the fighting he has paid for. The attic is open. Mind the top stair."
        )
      end,
    },
    {
      on = "door_opened",
      door = "balcony",
      team = "player",
      once = true,
      run = function(game)
        battle.remark(
          game,
          "Quill",
          "I told him that a balcony is only a door for the better class of burglar."
        )
      end,
    },
  },
}

sortie.level("counting_house", battle.chapter(4, fields, story))
