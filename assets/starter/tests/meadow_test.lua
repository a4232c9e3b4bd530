describe("the meadow", function()
  it("has a winner when both sides play themselves", function()
    assert.is_not_nil(sortie.start("meadow"):autoplay())
  end)

  it("has a view from the hilltop", function()
    local game = sortie.start "meadow"
    game:unit("Knight"):walk { x = 8, y = 1 }
    assert.are.equal("I can see the whole meadow from here.", game.lines[1].text)
  end)
end)

describe("poison", function()
  it("hurts as a turn starts", function()
    local game = sortie.start "meadow"
    local archer = game:unit "Archer"
    archer:add_status "poisoned"
    game:wait "Knight"
    assert.are.equal(14, archer.hp)
  end)
end)
