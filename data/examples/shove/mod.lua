sortie.mod {
  name = "shove",
  version = "1.0.0",
  title = "Shove",
  description = "A puzzle with no dice and no swords. Raiders show where they will strike: push them into the sea, or into each other.",
  projection = { aspect = 1.4 }, -- From higher up, so that figures hide less of the board.
}

require "rules" -- What pushing does, and what wins.
require "heroes"
require "raiders" -- How they aim and strike, and the marks that show it.
require "levels"
