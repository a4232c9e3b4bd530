describe("the station", function()
  local game, lead

  local function at(x, y)
    return { x = x, y = y }
  end

  before_each(function()
    game = sortie.start "station"
    lead = game:unit "Lead"
  end)

  it("lets the squad act in any order before the guards", function()
    for _, name in ipairs { "Scout", "Lead", "Point" } do
      assert.are.equal("player", game.active.team)
      game:wait(name)
    end
    assert.are.equal("enemy", game.active.team)
  end)

  it("hides the captain behind thin walls, but not behind a window", function()
    assert.is_false(game:sees("player", "Captain"))
    game:unit("Captain"):teleport(at(15, 6))
    lead:teleport(at(15, 7))
    assert.is_false(game:sees("player", "Captain"))
    game:unit("Captain"):teleport(at(16, 6))
    lead:teleport(at(16, 7))
    assert.is_true(game:sees("player", "Captain"))
  end)

  it("makes a guard behind sandbags harder to hit", function()
    local guard = game:unit_at(at(12, 9))
    lead:teleport(at(9, 9))
    local covered = lead:forecast("burst", guard)[1].damage
    game:damage(guard.at, 10, "west")
    assert.is_true(lead:forecast("burst", guard)[1].damage > covered)
  end)

  it("gives a trooper the shots and the look of what it holds", function()
    lead:teleport(at(5, 3))
    game:move(lead, at(5, 2))
    assert.is_nil(table.concat(lead:abilities()):find "aimed_shot")
    game:equip(lead, "marksman")
    assert.are.equal(2, lead:ammo "aimed_shot")
  end)

  it("has fuel that hurts whoever is near", function()
    lead:teleport(at(15, 8))
    game:damage(at(16, 8), 3)
    assert.is_true(lead.hp < lead.max_hp)
  end)

  it("raises the alarm at the codes, and is won on the pad", function()
    local guards = #game:units "enemy"
    lead:teleport(at(19, 2))
    game:move(lead, at(19, 1))
    assert.are.equal(guards + 2, #game:units "enemy")
    assert.is_false(game.over)
    lead:teleport(at(2, 9))
    assert.are.equal("player", game.winner)
  end)

  it("leaves the codes where their bearer falls", function()
    lead:teleport(at(19, 1))
    lead:teleport(at(8, 9))
    lead:hurt(99)
    assert.are.equal("codes", game:pickup_at(at(8, 9)))
  end)
end)
