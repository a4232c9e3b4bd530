for seed = 1, 200 do
  it(("a jab lands with seed %d %s"):format(seed, seed == 1 and "#first" or ""), function()
    local game = sortie.start("yard", { seed = seed })
    game:move("hero", { x = 3, y = 0 })
    game:use("hero", "jab", "rival")
    assert.near(16, game:unit("rival").hp, 2)
  end)
end
