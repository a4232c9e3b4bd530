describe("the mill", function()
  local game, miller

  before_each(function()
    game = sortie.start("mill", { seed = 1 })
    miller = game:unit "miller"
  end)

  it("is shut until the barn door slides open, and then the stairs lead to the loft", function()
    local loft = { x = 7, y = 1, z = 6 }
    assert.is_nil(miller:path(loft))
    game:open(miller, "barn")
    assert.are.equal(11, miller:path(loft).cost)
  end)

  it("has a way in by the hoist, with the key from across the stream", function()
    miller:walk { x = 10, y = 6 }
    game:interact(miller)
    miller:walk { x = 13, y = 6 }
    miller:walk { x = 12, y = 6 }
    game:interact(miller)
    miller:walk { x = 8, y = 3 }
    game:interact(miller)
    game:open(miller, "loft")
    game:move(miller, { x = 6, y = 3, z = 6 })
    assert.are.same({ 6, "closed" }, { miller.z, game:door("barn").state })
  end)

  it("is cleared by the stock AI", function()
    assert.are.equal("player", game:autoplay())
  end)
end)
