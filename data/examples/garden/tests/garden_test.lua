local SECOND = 30

local function collect(game, name)
  for _, pickup in ipairs(game:pickups()) do
    if pickup.name == name and game:pickup_at(pickup.at) and not game.over then
      game:walk_to(pickup.at)
    end
  end
end

describe("the garden", function()
  local game

  before_each(function()
    game = sortie.start "garden"
  end)

  it("puts a coin back after a while", function()
    local at = { x = 4, y = 11 }
    game:walk_to(at)
    assert.are.equal(1, game.campaign.coins)
    game:walk_to { x = 4, y = 9 }
    game:advance("none", 13 * SECOND)
    assert.is_nil(game:pickup_at(at))
    game:advance("none", 2 * SECOND)
    assert.are.equal("coin", game:pickup_at(at))
  end)

  it("has a wall that stops Pip", function()
    game:advance("south", 5 * SECOND)
    assert.are.equal(11, game.leader.y)
  end)

  it("has a ball that bounces off the wall", function()
    game:unit("pip"):teleport { x = 7, y = 7 }
    local mark = tactics.mark(game)
    game:advance("south", 8)
    local hits = {}
    for _, event in ipairs(tactics.events_since(mark, "body_hit")) do
      hits[event.hit] = true
    end
    assert.is_true(hits.solid)
    assert.is_true(game:body("ball").at.y < 11)
  end)

  it("pays for a goal, and brings the ball back", function()
    game:advance("east", 15)
    assert.are.equal(5, game.campaign.coins)
    assert.are.equal(6, game:body("ball").at.y)
  end)

  it("keeps its door locked until the key is bought", function()
    game:walk_to { x = 7, y = 1 }
    game:advance("north", SECOND)
    assert.error_matches(function()
      game:press()
    end, "locked")
    assert.are.same({ "garden", "locked" }, { game.level, game:door("door").state })
    for _ = 1, 2 do
      collect(game, "coin")
      game:advance("none", 15 * SECOND)
    end
    local coins = game.campaign.coins
    assert.are.equal("question", game:visit "gardener")
    game:answer "Yes"
    assert.are.equal(coins - 20, game.campaign.coins)
    assert.are.equal("left", game:walk_to { x = 7, y = 0 })
    assert.are.equal("pond", game.level)
  end)
end)

describe("the pond", function()
  local game

  before_each(function()
    game = sortie.start "pond"
  end)

  it("lets Pip slide on with no key held", function()
    game:unit("pip"):teleport { x = 2, y = 7 }
    game:advance("east", 20)
    local x = game.leader.point.x
    game:advance("none", SECOND)
    assert.is_true(game.leader.point.x > x + 2)
  end)

  it("puts the gems back when time runs out", function()
    game:walk_to { x = 5, y = 8 }
    game:walk_to { x = 7, y = 9 }
    assert.are.equal(5, #game:pickups())
    game:advance("none", 20 * SECOND)
    assert.are.equal(6, #game:pickups())
  end)

  it("is won by a lap that takes them all", function()
    for _, at in ipairs { { 5, 8 }, { 2, 6 }, { 3, 2 }, { 7, 1 }, { 12, 3 }, { 11, 7 } } do
      local gem = { x = at[1], y = at[2] }
      game:go(gem)
      while game:pickup_at(gem) do
        game:advance()
      end
    end
    assert.are.equal("player", game.winner)
  end)
end)
