-- The first battle's lessons. The panel shows the first that fits the moment and has not yet been done.
-- A name in braces is shown as the player's own key or button.

---@param unit sortie.Unit
---@param ability string
---@return boolean
local function can_aim(unit, ability)
  return unit.can_act and unit:cooldown(ability) == 0 and unit:targets(ability)[1] ~= nil
end

---@param unit sortie.Unit
---@return boolean
local function can_mend(unit)
  for _, friend in ipairs(unit.name == "Osric" and can_aim(unit, "mend") and unit:targets("mend") or {}) do
    if friend.hp + 5 <= friend.max_hp then
      return true
    end
  end
  return false
end

local LESSONS = {
  {
    name = "move",
    title = "Moving",
    text = "A turn is one move and one action, in either order. Click a blue frame to walk there, "
      .. "or steer the cursor with {up} {down} {left} {right} and press {confirm}.",
    fits = function(unit)
      return unit.can_move
    end,
  },
  {
    name = "attack",
    title = "Attacking",
    text = "A foe marked in red is in range. Point at it to see your chances, and click. "
      .. "Or take aim with {next_ability}, change target with {next_target}, and press {confirm}.",
    fits = function(unit)
      return can_aim(unit, unit:abilities()[1])
    end,
  },
  {
    name = "mend",
    title = "Healing",
    text = "Someone is hurt. Choose Mend from the buttons below, or with {next_ability}, "
      .. "and then a friend marked in green.",
    fits = can_mend,
  },
  {
    name = "shove",
    title = "Other abilities",
    text = "Choose Shove from the buttons below, or with {next_ability}. "
      .. "It hurts more if the foe hits a tree, a friend or the ground a long way down.",
    fits = function(unit)
      return unit.name == "Brenna" and can_aim(unit, "shove")
    end,
  },
  {
    name = "wait",
    title = "Ending a turn",
    text = "With nothing more to do, end the turn with its button or {end_turn}. "
      .. "The faces along the top show who is next. Doing less brings a turn round sooner.",
    fits = function(unit)
      return not (unit.can_move and unit.can_act)
    end,
  },
}

-- One for each turn that has no lesson.
local TIPS = {
  {
    title = "Looking ahead",
    text = "Point at a foe to see how far it can go. {threats} shows every floor that is in danger.",
  },
  {
    title = "Second thoughts",
    text = "{undo} takes back an order, as often as you like. The dice stay the same, so try another plan.",
  },
  {
    title = "Flanks and heights",
    text = "Blows are surer from the side, surer still from behind, and harder from above.",
  },
  {
    title = "The view",
    text = "Drag the map or use {pan_up} {pan_left} {pan_down} {pan_right}. {zoom_in} and {zoom_out} zoom, and {turn_left} and {turn_right} turn it.",
  },
  {
    title = "Things lying about",
    text = "Walk over a potion or a coin to take it. Carried potions appear among the abilities.",
  },
  {
    title = "Falling",
    text = "Whoever falls gets up when the battle ends. Even a defeat costs nothing but pride.",
  },
}

---@param game sortie.Game
---@param unit sortie.Unit
---@return table?
local function lesson_for(game, unit)
  for _, lesson in ipairs(LESSONS) do
    if not game.vars.learned[lesson.name] and lesson.fits(unit) then
      return lesson
    end
  end
  return TIPS[game.vars.tip]
end

sortie.event "hide_lessons"

sortie.panel "lesson" {
  width = 300,
  rows = function(game)
    local unit = game.vars.learned and game.active
    local lesson = unit and unit.team == game.home and lesson_for(game, unit)
    return lesson
        and { { text = lesson.title, style = "title", raise = "hide_lessons", button = "Hide" }, lesson.text }
      or nil
  end,
}

---@param event string
---@param note fun(vars: table, event: sortie.Event)
---@return sortie.Trigger
local function on_players(event, note)
  return {
    on = event,
    team = "player",
    run = function(game, happened)
      if game.vars.learned then
        note(game.vars, happened)
      end
    end,
  }
end

return {
  vars = { learned = {}, tip = 0 },
  triggers = {
    on_players("enter", function(vars)
      vars.learned.move = true
    end),
    on_players("use", function(vars, event)
      if not event.reaction then
        vars.learned[event.name] = true
        vars.learned.attack = vars.learned.attack or event.target ~= nil and event.unit:is_enemy(event.target)
        vars.acted = true
      end
    end),
    on_players("turn_end", function(vars)
      vars.learned.wait = vars.learned.wait or not vars.acted
      vars.tip, vars.acted = vars.tip + 1, nil
    end),
    {
      on = "hide_lessons",
      run = function(game)
        game.vars.learned = nil
      end,
    },
  },
}
