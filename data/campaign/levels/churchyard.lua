-- Night, lamps and smoke. The dead shrug off blows in the dark, and snuffers put the lamps out.
local battle = require "story.battle"
local foe = require "rules.foes"
local mobilities = require "rules.mobilities"
local parts = require "sortie.ai.parts"

local ROUNDS = 6
local DARK = 14
local BRIGHT_ENOUGH = 40
local WAVES = {
  { "skeleton", "skeleton", "snuffer" },
  { "skeleton", "bone_archer", "snuffer" },
  { "skeleton", "bone_archer", "snuffer" },
  { "skeleton", "skeleton", "bone_archer" },
}

---@param game sortie.Game
---@param lamp sortie.MapObject
---@param is_lit boolean
local function set_lamp(game, lamp, is_lit)
  game.vars.lit[lamp.name] = is_lit or nil
  if is_lit then
    game:add_light { name = lamp.name, at = lamp.at, radius = 4, color = "#ffc070", intensity = 100 }
    game:particles("fire", lamp.at)
  else
    game:remove_light(lamp.name)
    game:add_smoke { at = lamp.at, radius = 1, density = 80, fade = 40 }
  end
end

---A member who comes beside a lamp lights it, and a snuffer puts it out.
---@param game sortie.Game
---@param event sortie.Event
local function tend_lamps(game, event)
  local lights = event.team == game.home
  for _, lamp in ipairs((lights or event.unit.type == "snuffer") and game.map:objects("lamp") or {}) do
    if event.unit:distance(lamp.at) <= 1 and lights ~= (game.vars.lit[lamp.name] or false) then
      set_lamp(game, lamp, lights)
    end
  end
end

---@param plan ai.Plan
local function seek_lamps(plan)
  local places = {}
  for _, lamp in ipairs(plan.game.map:objects("lamp")) do
    places[#places + 1] = plan.game.vars.lit[lamp.name] and { x = lamp.at.x, y = lamp.at.y + 1 } or nil
  end
  if places[1] then
    parts.head_for(plan, "lamp", places, 2)
  end
end

---The dead need no eyes to know where the living are.
---@param plan ai.Plan
local function seek_chapel(plan)
  if not plan.is_bound and not plan.unit:nearest_enemy() then
    parts.head_for(plan, "chapel", { plan.game.vars.chapel }, 0.5)
  end
end

sortie.ai("snuffer", parts.ai { seek_lamps, parts.abilities(), seek_chapel, parts.advance() })
sortie.ai("restless", parts.ai { parts.abilities(), seek_chapel, parts.advance() })

sortie.status "restless" {
  description = "Takes half damage unless it stands in the light.",
  ward = {
    change = function(game, unit, amount)
      return game:light_at(unit.at).brightness < BRIGHT_ENOUGH and (amount + 1) // 2 or amount
    end,
  },
}

local RISEN = {
  {
    on = "present",
    run = function(_, _, bearer)
      bearer:add_status("restless")
    end,
  },
}

foe("skeleton", {
  description = "Hard to hurt in the dark.",
  sprite = "skeleton",
  hp = 12,
  speed = 9,
  abilities = { "cudgel" },
  ai = "restless",
  triggers = RISEN,
  data = { worth = 7 },
})
foe("bone_archer", { extends = "skeleton", hp = 6, abilities = { "shoot" } })
foe("snuffer", {
  description = "Puts out lamps, and leaves smoke.",
  sprite = "wisp",
  hp = 4,
  move = 5,
  dodge = 10,
  mobility = mobilities.floating,
  abilities = { "bite" },
  ai = "snuffer",
  data = { worth = 7 },
})

---@param game sortie.Game
---@param event sortie.Event
local function raise_wave(game, event)
  local graves = game.map:objects("grave")
  for _, kind in ipairs(WAVES[event.amount] or {}) do
    local grave = table.remove(graves, math.random(#graves))
    local unit = battle.reinforce(game, kind, grave.at, 6)
    if kind ~= "snuffer" then
      unit:add_status("restless")
    end
  end
  game:set_ambient(DARK + 3 * event.amount)
  if event.amount == ROUNDS - 1 then
    battle.remark(game, "Pip", "The sky is going grey! One more round!")
  end
end

local story = {
  deploy = { most = 4, required = { "Glim" } },
  prepare = function(game)
    for _, lamp in ipairs(game.map:objects("lamp")) do
      if lamp.properties.lit then
        set_lamp(game, lamp, true)
      end
    end
  end,
  opening = function(game, scene)
    battle.recite(game, scene, {
      {
        "Pip",
        "I only came to tell Grandad it was bedtime. Nobody has rung the bell, so none of them know.",
      },
      { "Osric", "Oh dear. It is the curfew for everyone, you see. The living just take it less seriously." },
      {
        "Glim",
        "Hello! I am Glim. I lead travellers into bogs. But this one was crying, so I led her here.",
      },
      {
        "Glim",
        "Bones go soft in the light! Stand by a lamp and it wakes up. My cousins will blow them out. We do not speak.",
      },
      {
        "Brenna",
        "A ring round the girl, then, and keep the lamps lit until dawn. There goes the last of the sun.",
      },
    })
  end,
  -- The party has seen the ground by twilight, so the map stays drawn under the fog.
  ready = function(game)
    game:set_ambient(DARK)
  end,
  aftermath = function(game, scene)
    game:set_ambient(80)
    battle.dismiss(game)
    battle.recite(game, scene, {
      { "Pip", "Night night, Grandad. He says you have a lovely swing, Constable." },
      { "Glim", "I led somebody to safety. It felt horrible. Can I come and do it again?" },
      {
        "Osric",
        "Listen. That thudding, up in the hills. I do not think the dead were what the bell was for.",
      },
    })
  end,
}

local fields = {
  label = "Lights Out",
  description = "Step beside a lamp to light it. The dead take half damage in the dark, and smoke makes its own dark.",
  data = { gold = 110, experience = 60 },
  fog = true,
  ambient_color = "#8098ff",
  music = "night",
  battle_music = "night",
  vars = { lit = {}, ward = "Pip", chapel = { x = 7, y = 6 } },
  goals = {
    { kind = "protect", unit = "Pip", text = "Keep Pip safe" },
    { kind = "survive", rounds = ROUNDS, text = "Hold out for 6 rounds, until dawn" },
  },
  triggers = { { on = "enter", run = tend_lamps }, { on = "round_end", run = raise_wave } },
}

sortie.level("churchyard", battle.chapter(5, fields, story))
