describe("the road", function()
  local game

  -- Ada walks, a move a turn, while everyone else waits.
  local function walk(x, y)
    while game.active.name ~= "Ada" or not game.active.can_move do
      game:wait(game.active)
    end
    game:move("Ada", { x = x, y = y })
  end

  local function pay_the_toll()
    walk(2, 3)
    walk(5, 2)
    game:answer("Pay")
  end

  before_each(function()
    game = sortie.start("road", { seed = 7 })
  end)

  it("stops a move at the ambush", function()
    walk(5, 2)
    assert.are.equal(4, game:unit("Ada").x)
    assert.are.equal(2, #game:units("enemy"))
  end)

  it("offers only a fight to one who has no potion", function()
    walk(5, 2)
    assert.are.equal(1, #game.question.choices)
    game:answer("Draw steel")
    assert.are.equal(2, #game:units("enemy"))
  end)

  it("takes back the ambush with the move", function()
    walk(5, 2)
    game:undo()
    assert.are.equal(0, #game:units("enemy"))
    assert.are.equal(nil, game.question)
  end)

  it("clears the road for a potion", function()
    pay_the_toll()
    assert.are.equal(0, game:unit("Ada"):count("potion"))
    assert.are.equal(0, #game:units("enemy"))
  end)

  it("carries wounds and the toll into the camp", function()
    pay_the_toll()
    game:unit("Finn"):hurt(5)
    walk(7, 2)
    walk(9, 2)
    assert.are.equal("camp", game.level)
    assert.are.equal(13, game:unit("Finn").hp)
    assert.are.equal("enemy", game:unit("Wren").team)
  end)

  it("ends the same way after a save at the question", function()
    walk(5, 2)
    local loaded = sortie.restore(game:save())
    assert.are.equal(game:autoplay(), loaded:autoplay())
    assert.are.equal(game:hash(), loaded:hash())
  end)
end)
