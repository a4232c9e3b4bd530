describe("the yard", function()
  local game

  local function at(x, y, z)
    return { x = x, y = y, z = z }
  end

  local function turn_of(name)
    while game.active.name ~= name do
      game:wait(game.active)
    end
  end

  before_each(function()
    game = sortie.start("yard", { seed = 1 })
  end)

  it("makes a soldier behind sandbags harder to hit", function()
    local vale, sentry = game:unit "Vale", game:unit "Sentry"
    sentry:teleport(at(9, 4))
    local in_the_open = vale:forecast("rifle", sentry, at(5, 4))[1].chance
    sentry:teleport(at(10, 4))
    assert.are.equal(in_the_open - 20, vale:forecast("rifle", sentry, at(6, 4))[1].chance)
  end)

  it("has overwatch fire at whoever crosses, and spend a round", function()
    game:use("Vale", "keep_watch")
    turn_of "Sentry"
    tactics.dice(game, "hit", "high")
    game:move("Sentry", at(10, 3))
    assert.are.same({ 15, 3 }, { game:unit("Sentry").hp, game:unit("Vale"):ammo "rifle" })
  end)

  it("lets smoke hide a move from overwatch", function()
    game:use("Vale", "keep_watch")
    turn_of "Kade"
    game:use("Kade", "smoke_shell", at(7, 3))
    turn_of "Sentry"
    game:move("Sentry", at(10, 3))
    assert.are.equal("rifle", game:unit("Vale"):watches_with())
  end)

  it("brings the catwalk down under a shell", function()
    game:unit("Sentry"):teleport(at(5, 0, 5))
    turn_of "Kade"
    tactics.dice(game, "hit", "low")
    game:use("Kade", "mortar", at(5, 0, 5))
    assert.are.same({ 0, 7 }, { game:unit("Sentry").z, game:unit("Sentry").hp })
  end)

  it("sets the fuel off, which hurts whoever is near and the boards", function()
    game:unit("Bruiser"):teleport(at(5, 4))
    tactics.dice(game, "high", "high", "high", "high", "high", "high")
    game:damage(at(5, 5), 3)
    assert.is_true(game:unit("Bruiser").hp < 20)
    assert.is_true(game:part(at(6, 5), "east").hp < 8)
  end)

  it("is played to a win", function()
    assert.is_not_nil(game:autoplay())
  end)
end)
