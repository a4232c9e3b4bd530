describe("the yard", function()
  it("lets in only someone who has the key", function()
    local game = sortie.start "yard"
    local ada, inside = game:unit "ada", { x = 6, y = 4 }
    ada:walk { x = 6, y = 5 }
    assert.is_nil(ada:path(inside))
    assert.has_error(function()
      game:open(ada, "front")
    end)

    ada:walk { x = 2, y = 1 }
    ada:walk { x = 6, y = 5 }
    game:open(ada, "front")
    game:move(ada, inside)
    assert.are.equal("How did you get in?", game.lines[1].text)
  end)
end)
