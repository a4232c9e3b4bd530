-- Cliffs and wings: one long path for feet, ledges to be shoved from, and sea stacks that only flyers reach.
local battle = require "story.battle"
local equipment = require "sortie.party.equipment"

local BAGS = 3
local FINDS = {
  "Seed catalogues. Not this one.",
  "Love letters, lightly chewed. One more.",
  "Red ink and no stamp. That is Varga.",
}

sortie.pickup "mailbag" {
  description = "Property of the Royal Post.",
  sprite = "mailbag",
  when = function(game, unit)
    return unit.team == game.home
  end,
  take = function(game, unit)
    game.vars.bags = game.vars.bags + 1
    game:talk(unit, FINDS[game.vars.bags])
  end,
}

sortie.panel "mailbags" {
  width = 300,
  rows = function(game)
    local bags = game.vars.bags
    return bags
      and {
        { text = "Mailbags", value = ("%d of %d"):format(bags, BAGS), gauge = { value = bags, most = BAGS } },
      }
  end,
}

local story = {
  deploy = { required = { "Isolde" } },
  opening = function(game, scene)
    battle.recite(game, scene, {
      {
        "Isolde",
        "Three bags. One on the near stack, one on the far, and one right at the top. They are nesting in my round.",
      },
      { "Osric", "And the little green gentlemen?" },
      { "Isolde", "They push people off and go through the pockets at the bottom. It is a living." },
      {
        "Brenna",
        "Then nobody stands with their back to a drop. Isolde, fetch. Fly home if the drakes gang up on you.",
      },
    })
  end,
  aftermath = function(game, scene)
    battle.dismiss(game)
    equipment.store(game, "feather_cloak")
    battle.recite(game, scene, {
      {
        "Isolde",
        "I may not open a letter. But if I hold it to the sun: “Bell entered in the ledger, at my counting house.”",
      },
      {
        "Tam",
        "This parcel has come open by itself, with a knife. It is a cloak, and it is trying to get away.",
      },
      { "Isolde", "Addressee eaten. After thirty days it is ours, and I am rounding up." },
      {
        false,
        "The feather cloak is in the party's pack. Whoever wears it can fly. Hand it out in Aldwater, under Party.",
      },
    })
  end,
}

local fields = {
  label = "Gannet Stair",
  description = "A fall of more than two steps hurts anyone without wings. Shove, and mind your own back.",
  data = { gold = 110, experience = 60 },
  vars = { bags = 0 },
  goals = {
    {
      text = "Gather the three mailbags",
      judge = function(game)
        return game.vars.bags == BAGS
      end,
    },
    { kind = "rout", text = "Or clear the cliffs of foes" },
  },
}

sortie.level("cliffs", battle.chapter(3, fields, story))
