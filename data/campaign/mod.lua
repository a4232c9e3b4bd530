sortie.mod {
  name = "campaign",
  version = "0.1.0",
  title = "Sortie",
  description = "A small company must cross a river, and the far bank is held.",
  start = "ford",
}

require "abilities"
require "units"
require "levels.ford"
