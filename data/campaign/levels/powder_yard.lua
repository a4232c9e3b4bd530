-- Guns, cover and things that break. What was done with the strongbox decides whose side Quill is on.
local battle = require "story.battle"
local blasts = require "sortie.blasts"
local foe = require "rules.foes"

sortie.breakable "powder_drum" { prop = "oil_drum", hp = 3 }
sortie.breakable "sandbags" { prop = "sandbags", hp = 12 }
sortie.breakable "crate" { prop = "crate", hp = 8 }
sortie.breakable "barrel" { prop = "barrel", hp = 6 }
sortie.breakable "fence" { wall = "low", hp = 9 }

sortie.ability "cannonade" {
  description = "Aimed at a floor, and fired some time later. Be somewhere else.",
  target = "cell",
  range = { 3, 10 },
  line = "none",
  arc = true,
  blast = 1,
  damage = { 12, 16 },
  charge = 70,
  missile = "boulder",
  motion = "shoot",
  sound = "blast",
}

foe("cannon", {
  description = "Cannot move, or fire at anyone near.",
  sprite = "cannon",
  hp = 18,
  speed = 7,
  move = 0,
  defense = 1,
  abilities = { "cannonade" },
  data = { worth = 18 },
})

---@param game sortie.Game
local function take_sides(game)
  local paid = game.campaign.paid
  if paid then
    game:unit("Lock"):set_team("ally")
    battle.enlist_quill(game)
  end
  for _, post in ipairs(game.map:objects("post")) do
    if post.name == "Quill" and not paid then
      battle.reinforce(game, "gunner", post.at, 7, "Quill")
    elseif post.name == "Veterans" and not paid then
      battle.reinforce(game, "pikeman", post.at, 4)
    elseif post.name == "Hirelings" and paid then
      battle.reinforce(game, "footpad", post.at, 7)
    end
  end
end

sortie.pickup "aim" {
  label = "Cannon's aim",
  description = "A shot is about to land on this floor and those around it.",
  sprite = "aim",
  when = function()
    return false
  end,
}

---@param game sortie.Game
---@param event sortie.Event
local function mark_aim(game, event)
  game:float("Incoming!", event.to, { color = "#ff7060" })
  if not game:pickup_at(event.to) then
    game:place_pickup("aim", event.to)
    event.unit.vars.aim = event.to
  end
end

---@param game sortie.Game
---@param event sortie.Event
local function clear_aim(game, event)
  local aim = event.unit.vars.aim
  if aim then
    game:remove_pickup(aim)
    event.unit.vars.aim = nil
  end
end

local PAID = {
  {
    "Quill",
    "Morning, Constable. Most of my lads took their wages and went home. Private Lock stayed, out of spite.",
  },
  { "Lock", "Ready on the flank, Sergeant! This lot are agency staff!" },
}
local UNPAID = {
  { "Quill", "Nothing personal, Constable. He has promised us double, on Thursday." },
  { "Lock", "He did not say which Thursday, Sergeant." },
}

local story = {
  deploy = { most = 4, required = { "Quill" } },
  prepare = take_sides,
  opening = function(game, scene)
    battle.recite(game, scene, game.campaign.paid and PAID or UNPAID)
    battle.recite(game, scene, {
      {
        "Brenna",
        "Two cannons on the only road. They aim first and fire later, so get well clear of any red flag.",
      },
      {
        "Tam",
        "Somebody has stacked gunpowder right next to them. I would like it noted that I was provoked.",
      },
    })
  end,
  aftermath = function(game, scene)
    if game.campaign.paid then
      battle.dismiss(game)
    else
      battle.parley(game, "Quill")
      scene:say(
        "Quill",
        "No guns, no contract. We are going home, Constable. I hope that your roofs are very dry."
      )
    end
    battle.recite(game, scene, {
      {
        "Isolde",
        "I have been up for a look. There is a stone man in the quarry as big as a barn, and he is digging.",
      },
      { "Brenna", "Towards what?" },
      { "Isolde", "The lake. The one that is directly above Aldwater." },
    })
  end,
}

local fields = {
  label = "The Powder Yard",
  description = "Move from cover to cover. Bombs, fire arrows and stray shots set off the red drums.",
  data = { gold = 130, experience = 60 },
  goals = { battle.defeat("Destroy the cannons Prudence and Thrift", { "Prudence", "Thrift" }) },
  triggers = {
    {
      on = "destroy",
      run = function(game, event)
        if event.name == "powder_drum" then
          blasts.explode(game, event.at, { blast = 2, damage = { 14, 18 } }, event.source)
        end
      end,
    },
    { on = "charge", run = mark_aim },
    { on = "use", run = clear_aim },
    { on = "death", run = clear_aim },
  },
}

sortie.level("powder_yard", battle.chapter(6, fields, story))
