sortie.status "poison" {
  duration = 3,
  stacking = "add",
  max_stacks = 3,
  modifiers = { { stat = "hp", add = -1 }, { stat = "might", percent = -20 } },
  tick = function(game, unit, source)
    unit:hurt(unit:status("poison").stacks, source)
  end,
}
sortie.status "haste" { duration = 2, stacking = "extend", modifiers = { { stat = "speed", percent = 50 } } }
sortie.status "rooted" { duration = 1, stacking = "keep", stops_moves = true }
sortie.status "silenced" { duration = 2, stacking = "refresh", stops_abilities = true }
sortie.status "dread" { modifiers = { { stat = "speed", add = -3 } } }
sortie.status "inspired" { modifiers = { { stat = "hp", percent = 10 }, { stat = "attack", add = 1 } } }
sortie.status "rallying" { duration = 2, aura = { status = "inspired", range = 2 }, abilities = { "mend" } }
sortie.status "floating" { duration = 2, mobility = { kind = "air" } }
sortie.status "charmed" {
  duration = 1,
  added = function(game, unit)
    unit.vars.allegiance = unit.vars.allegiance or unit.team
    unit:set_team "ally"
  end,
  removed = function(game, unit)
    unit:set_team(unit.vars.allegiance or unit.team)
    unit.vars.allegiance = nil
  end,
}
sortie.status "thorns" {
  duration = 4,
  triggers = {
    {
      on = "hurt",
      when = function(game, event)
        return event.source ~= nil and event.amount > 1
      end,
      run = function(game, event, bearer)
        event.source:hurt(1, bearer)
      end,
    },
    {
      on = "round_start",
      once = true,
      run = function(game, event, bearer)
        bearer:heal(2)
      end,
    },
  },
}
