-- The stock AIs that are made of parts.
local parts = require "sortie.ai.parts"

local stock = {}

---The parts of `tactician`, in a new list that can be changed.
---@return ai.Part[]
function stock.tactics()
  return {
    parts.danger(),
    parts.relief(),
    parts.height(),
    parts.company(),
    parts.haste(),
    parts.loot(),
    parts.goal(),
    parts.abilities(),
    parts.advance(),
    parts.leave(),
  }
end

stock.tactician = parts.ai(stock.tactics())
stock.patrol = parts.ai { parts.abilities(), parts.chase(), parts.patrol() }
stock.flee = parts.ai { parts.danger(), parts.flee(), parts.abilities() }
stock.shoot_back = parts.ai { parts.shoot_back() }
stock.heal = parts.ai { parts.danger(), parts.heal(), parts.abilities(0.3), parts.escort() }
stock.go_for_goal =
  parts.ai { parts.danger(0.1), parts.goal(), parts.leave(), parts.abilities(0.1), parts.advance() }

return stock
