sortie.mod {
  name = "campaign",
  version = "1.0.0",
  title = "The Aldwater Toll",
  description = "The taxman has taken the village bell, for tolling without a licence. "
    .. "Three villagers go to get it back, and learn what it was for.",
  start = "orchard",
  vars = {
    home = "aldwater",
    gold = 20,
    chapter = false, -- The number of the next battle. A game that starts in a later one is given its party.
    difficulty = false, -- "gentle", "fair" or "harsh". It is asked for unless `sim --var` has set it.
    paid = true, -- Whether Quill's company got its wages.
  },
}

sortie.theme "parish" { accent = "#f0c060", fill = "#221c26", edge = "#6a5648", button = "#3c3036" }

require "sortie.party.experience"
require "sortie.party.recovery"
require "sortie.party.shop"

require "rules.abilities"
require "rules.items"
require "rules.heroes"
require "rules.foes"

require "levels.orchard"
require "levels.ford"
require "levels.cliffs"
require "levels.counting_house"
require "levels.churchyard"
require "levels.powder_yard"
require "levels.quarry"
require "levels.aldwater"

sortie.invariant("gold is never owed", function(game)
  return game.campaign.gold >= 0
end)

sortie.invariant("nobody is left behind", function(game)
  for _, name in ipairs(game.exploring and { "Brenna", "Tam", "Osric" } or {}) do
    assert(game:unit(name).alive, name)
  end
end)
