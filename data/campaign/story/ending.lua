local battle = require "story.battle"

local PAID = {
  { "Quill", "I will walk him to the assizes. It is a shilling a mile, Assessor, payable in advance." },
  {
    false,
    "Aldwater's roofs leaked all that winter. But forty old soldiers came to mend them in the spring, and most of them stayed.",
  },
}
local UNPAID = {
  { "Tam", "I will walk him to the assizes. I know the way. They keep a peg for my coat." },
  {
    false,
    "Aldwater had new roofs by winter. Each quarter-day Brenna sends a little money to a Sergeant Quill, who has lately begun to write back.",
  },
}

---@param game sortie.Game
---@param scene sortie.Scene
return function(game, scene)
  battle.parley(game, "Varga")
  battle.parley(game, "Foreman")
  game:music("title")
  game:sound("bell")
  battle.recite(game, scene, {
    { "Foreman", "TOOLS DOWN. GOOD SHIFT, EVERYONE." },
    { "Varga", "This is restraint of trade. I shall appeal." },
    { "Osric", "That was a peal." },
    {
      "Isolde",
      "Letter for you, Assessor. Six nights of overtime for one golem, at the rate of his year of manufacture, with interest.",
    },
    { "Glim", "He has gone a lovely colour. Is he a marsh light too?" },
  })
  battle.recite(game, scene, game.campaign.paid and PAID or UNPAID)
  battle.recite(game, scene, {
    {
      false,
      "The bell went home on a cart. Osric wrote out the instruction again, in full, and keeps it in a tin.",
    },
    {
      false,
      "It rings every dusk. The dead turn over, the hills are quiet, and nobody pays a thing. The end.",
    },
  })
end
