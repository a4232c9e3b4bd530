sortie.mod { name = "campaign", version = "0.1.0", start = "ford" }

require "abilities"
require "units"
require "levels.ford"
