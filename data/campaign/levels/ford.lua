-- A river: a bridge that bunches people up, a slow ford, and wings that need neither.
local battle = require "story.battle"

local story = {
  deploy = {},
  opening = function(game, scene)
    battle.recite(game, scene, {
      { "Varga", "A penny to cross the bridge. Twopence to wade, for wear and tear on the river." },
      {
        "Isolde",
        "He wants threepence for flying over! I am the Royal Post. I have not been late in nine years.",
      },
      { "Brenna", "Assessor Varga, I am arresting you for the theft of a bell." },
      { "Varga", "Arrests are fourpence." },
      {
        "Isolde",
        "I am with you, Constable. I can be over that water before they look up. Keep your people spread out.",
      },
    })
  end,
  aftermath = function(game, scene)
    battle.parley(game, "Varga")
    battle.recite(game, scene, {
      {
        "Varga",
        "The bell is long gone, and I have put its address in the post. You will be billed for my hat.",
      },
    })
    game:particles("smoke", "Varga")
    game:unit("Varga"):remove()
    battle.recite(game, scene, {
      { "Tam", "In the post. And we have a postwoman. That was easy." },
      { "Isolde", "Ah. About today's post. There were some drakes." },
    })
  end,
}

local fields = {
  label = "The Ford",
  description = "The bridge is quick, but Varga burns those who crowd it. The shallows upstream are slow and safe.",
  data = { gold = 90, experience = 60 },
  goals = { battle.defeat("Defeat Varga", { "Varga" }) },
  triggers = {
    {
      on = "enter",
      region = { x = 7, y = 6, z = 3, width = 1, height = 3 },
      team = "player",
      once = true,
      run = function(game)
        battle.remark(game, "Varga", "An orderly queue, on a narrow bridge. How considerate.")
      end,
    },
  },
}

sortie.level("ford", battle.chapter(2, fields, story))
