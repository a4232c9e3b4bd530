sortie.particles "petals" { colors = { "#ffc0d0" }, count = 5 }

local function flourish(stage, user, target)
  stage:flash(target, { color = "#ff0000" })
  stage:projectile("fireball", user, target, { arc = 2, trail = "fire" })
  stage:particles("petals", target, { count = 3 })
  stage:float(42, { x = 1, y = 0 })
  stage:shake { strength = 7 }
  stage:fade_out()
  stage:pause(100)
  stage:fade_in()
end

local function strike(showy)
  return function(_, cast)
    cast:chance(50, function()
      if showy then
        flourish(cast, cast.user, cast.target)
      end
      cast:hurt(cast.target, { 1, 3 })
    end)
  end
end

sortie.ability "showy" { range = 3, effect = strike(true) }
sortie.ability "plain" { range = 3, effect = strike(false) }
sortie.ability "wrong" {
  range = 3,
  effect = function(game)
    game:shake()
  end,
}
sortie.ability "slip" {
  range = 3,
  effect = function(_, cast)
    cast:particles("sprks", cast.target)
    cast:hurt(cast.target, 2)
  end,
}
sortie.unit "juggler" { hp = 30, abilities = { "showy", "plain", "wrong", "slip" } }

local function start(fields)
  fields = fields or {}
  fields.rows, fields.units = { "A.b." }, { A = "juggler", b = "juggler" }
  return tactics.battle(fields)
end

local function kinds(events)
  local found = {}
  for i, event in ipairs(events) do
    found[i] = event.cue or event.kind
  end
  return found
end

describe("a cue", function()
  it("is a step of an effect, in its place among the others", function()
    local game = start()
    tactics.dice(game, "hit")
    local mark = tactics.mark(game)
    game:use("A", "showy", "b")
    local events = tactics.events_since(mark, "cue", "hurt")
    assert.are.same(
      { "flash", "projectile", "particles", "float", "shake", "fade_out", "pause", "fade_in", "hurt" },
      kinds(events)
    )
    assert.are.same({ "A", "b", "fire" }, { events[2].unit.name, events[2].target.name, events[2].name })
    assert.are.same({ "petals", 3, 2 }, { events[3].name, events[3].amount, events[3].at.x })
    assert.are.same({ "42", 1 }, { events[4].text, events[4].at.x })
  end)

  it("does not happen on a miss, nor hide who was missed", function()
    local game = start()
    tactics.dice(game, "miss")
    local mark = tactics.mark(game)
    game:use("A", "showy", "b")
    assert.are.same({ "miss" }, kinds(tactics.events_since(mark, "cue", "miss")))
  end)

  it("leaves the hash as it is without it", function()
    for seed = 1, 6 do
      local showy = start { seed = seed, fog = true }
      local before = showy:hash()
      showy:use("A", "showy", "b")
      local after = showy:hash()
      showy:undo()
      assert.are.equal(before, showy:hash())
      showy:use("A", "plain", "b")
      assert.are.equal(after, showy:hash())
    end
  end)

  it("comes from a handler", function()
    local game = start {
      triggers = {
        {
          on = "enter",
          run = function(running, event)
            running:particles("dust", event.unit)
          end,
        },
      },
    }
    local mark = tactics.mark(game)
    game:move("A", { x = 1, y = 0 })
    assert.are.same({ "enter", "particles" }, kinds(tactics.events_since(mark, "cue", "enter")))
  end)

  it("is no command when a script gives it", function()
    local game = start()
    local before = game:hash()
    flourish(game, "A", "b")
    assert.are.equal(before, game:hash())
  end)

  it("is checked headless too", function()
    local game = start()
    assert.error_matches(function()
      game:particles("sprks", "A")
    end, 'did you mean "sparks"')
    assert.error_matches(function()
      game:float("x", { x = 9, y = 9 })
    end, "9, 9")
    assert.error_matches(function()
      game:use("A", "wrong", "b")
    end, "use cast:shake instead")
  end)

  it("is not even read by a forecast", function()
    local game = start()
    assert.are.equal("hurt", game:unit("A"):steps("slip", "b")[1].kind)
    assert.error_matches(function()
      game:use("A", "slip", "b")
    end, "sprks")
  end)

  it("cannot be answered", function()
    assert.error_matches(function()
      start { triggers = { { on = "cue", run = function() end } } }
    end, "only for show")
  end)
end)
