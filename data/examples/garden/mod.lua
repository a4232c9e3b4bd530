sortie.mod {
  name = "garden",
  version = "1.0.0",
  title = "The Walled Garden",
  description = "No battles: gather coins, kick a ball about, and find the key to the frozen pond.",
  vars = { coins = 0 },
}

local SECOND = 30 -- In ticks.
local KEY_PRICE, GOAL_PRIZE = 20, 5

local on_foot = { costs = { grass = 1, road = 1, sand = 1, snow = 1, ice = 1 } }
sortie.unit "child" { sprite = "child", mobility = on_foot }
sortie.unit "gardener" { sprite = "elder", mobility = on_foot }
sortie.item "key" { sprite = "key", description = "Opens the door in the garden's wall." }

---@param game sortie.Game
---@param coins integer
---@param at sortie.Position
local function earn(game, coins, at)
  game.campaign.coins = game.campaign.coins + coins
  game:float("+" .. coins, at, { color = "#ffd84a" })
end

-- A coin sets a timer, which puts another in its place.
sortie.event "regrow"
sortie.pickup "coin" {
  sprite = "coin",
  take = function(game, _, at)
    earn(game, 1, at)
    game:after(15 * SECOND, "regrow", at)
  end,
}
sortie.rule "coins reappear" {
  on = "regrow",
  run = function(game, event)
    game:place_pickup("coin", event.data)
    game:particles("glitter", event.data)
  end,
}

-- Walking into a body kicks it. One that stops on the sand has scored, and drops in again from above.
sortie.body "ball" {
  model = "ball",
  size = 0.45,
  bounce = 80,
  friction = 25,
  floats = true,
  rest = function(game, event)
    local terrain = game.map:ground(event.at).terrain
    if terrain == "sand" then
      earn(game, GOAL_PRIZE, event.at)
      game:sound "heal"
    end
    if terrain == "sand" or terrain == "water" then
      local at = { x = math.random(3, 9), y = 6 } -- On the long path.
      game:remove_body(event.body)
      game:spawn_body { type = "ball", name = "ball", at = at, lift = 10 }
    end
  end,
}

sortie.scene("buy_key", function(game, scene)
  if scene.unit:has "key" then
    scene:say("gardener", "The door is in the far wall. Mind the ice!")
  elseif game.campaign.coins < KEY_PRICE then
    scene:say(
      "gardener",
      ("The key costs %d coins. Kick the ball into the sand for %d."):format(KEY_PRICE, GOAL_PRIZE)
    )
  elseif scene:ask("gardener", "Will you buy the key?", { "Yes", "Not yet" }) == "Yes" then
    game.campaign.coins = game.campaign.coins - KEY_PRICE
    scene.unit:give "key"
  end
end)

-- On the pond, all the gems must be taken before the first one's timer runs out.
local GEMS, RACE_TIME = 6, 12 * SECOND
sortie.event "too_slow"
sortie.pickup "gem" {
  sprite = "gem",
  take = function(game, _, at)
    local taken = game.vars.taken
    taken[#taken + 1] = at
    if #taken == 1 then
      game.vars.deadline = game.tick + RACE_TIME
      game:after(RACE_TIME, "too_slow")
    elseif #taken == GEMS then
      game:finish "player"
    end
  end,
}
sortie.rule "the race is lost" {
  on = "too_slow",
  run = function(game)
    for _, at in ipairs(game.vars.taken) do
      game:place_pickup("gem", at)
    end
    game.vars.taken, game.vars.deadline = {}, nil
    game:float("Too slow!", game:unit "pip")
    game:sound "refuse"
  end,
}

sortie.panel "purse" {
  rows = function(game)
    local rows = { { text = "Coins", value = game.campaign.coins, style = "title" } }
    if game.level == "pond" then
      local left = game.vars.deadline and game.vars.deadline - game.tick or RACE_TIME
      rows[2] = { text = "Take every gem in time.", style = "dim" }
      rows[3] = {
        text = "Gems",
        value = #game.vars.taken .. " / " .. GEMS,
        gauge = { value = left, most = RACE_TIME },
      }
    elseif game:unit("pip"):has "key" then
      rows[2] = { text = "Open the door in the wall.", style = "dim" }
    else
      rows[2] = {
        text = "Buy the gardener's key.",
        style = "dim",
        gauge = { value = game.campaign.coins, most = KEY_PRICE },
      }
    end
    return rows
  end,
}

sortie.invariant "coins are never owed"(function(game)
  return game.campaign.coins >= 0
end)

require "levels"
