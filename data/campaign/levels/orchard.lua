-- The first battle, which teaches the controls.
local battle = require "story.battle"
local lessons = require "story.lessons"

local story = {
  opening = function(game, scene)
    battle.recite(game, scene, {
      { false, "Every dusk for three hundred years, the bell of Aldwater has rung. Last night it did not." },
      { "Osric", "I pulled the rope, Constable, and there was nothing on the other end. Only this receipt." },
      {
        "Brenna",
        "“One bell, seized for tolling without a licence. Varga, Assessor of Tolls.” And who are these?",
      },
      { "Grice", "Windfall tax! Anything that falls in this orchard belongs to the Assessor." },
      { "Tam", "Anything that falls? He is going to own a lot of bailiffs." },
      {
        "Brenna",
        "Tam, you are still under arrest for the pheasants. Be under arrest over there, with your bow.",
      },
    })
  end,
  aftermath = function(game, scene)
    battle.parley(game, "Grice")
    battle.recite(game, scene, {
      { "Grice", "Enough! It went north on a cart, over the ford. I only did the paperwork!" },
      {
        "Osric",
        "We must have it back. The first ringer left one instruction, and it is “Never miss a night”.",
      },
      { "Brenna", "Or what?" },
      { "Osric", "The mice had the rest of the page." },
    })
  end,
}

local fields = {
  label = "Windfall Tax",
  description = "Let them come to you, gang up on one at a time, and have Osric mend whoever is hurt.",
  data = { gold = 70, experience = 70 },
  vars = lessons.vars,
  triggers = lessons.triggers,
}

sortie.level("orchard", battle.chapter(1, fields, story))
