-- Naming another definition in a snapshot stands for a change to the mod.
local function restore_with(game, old, new)
  local text, count = game:snapshot():gsub(old, new)
  assert.is_true(count > 0)
  local loaded = sortie.restore(text)
  assert.is_true(loaded:check())
  return loaded
end

describe("after a change to the mod, a save", function()
  it("keeps stacks within a lower limit", function()
    sortie.status "old" { stacking = "add" }
    sortie.status "new" { stacking = "add", max_stacks = 2 }
    local game = tactics.battle { rows = { "A" }, units = { A = "pawn" } }
    for _ = 1, 3 do
      game:unit("A"):add_status("old")
    end
    assert.are.equal(2, restore_with(game, '"old"', '"new"'):unit("A"):status("new").stacks)
  end)

  it("wears one item in a slot that two now share", function()
    sortie.item "cap" { slot = "head", modifiers = { { stat = "defense", add = 1 } } }
    sortie.item "old" { slot = "feet" }
    sortie.item "new" { slot = "head", modifiers = { { stat = "defense", add = 2 } } }
    local game =
      tactics.battle { rows = { "A" }, units = { A = { type = "pawn", items = { "cap", "old" } } } }
    assert.are.equal(1, restore_with(game, '"old"', '"new"'):unit("A").defense)
  end)

  it("loses the status of an aura that is gone", function()
    sortie.status "brave" {}
    sortie.unit "old" { aura = { status = "brave" } }
    local game = tactics.battle { rows = { "AB" }, units = { A = "old", B = "pawn" } }
    assert.is_not_nil(game:unit("B"):status("brave"))
    assert.is_nil(restore_with(game, '"old"', '"pawn"'):unit("B"):status("brave"))
  end)

  it("has one open turn in a level that no longer has phases", function()
    sortie.level "new" { map = { rows = { ".." } } }
    local game = tactics.battle { rows = { "AB" }, units = { A = "pawn", B = "pawn" }, turns = "phases" }
    local loaded = restore_with(game, game.level, "new")
    assert.are.same({ true, false }, { loaded:unit("A").can_move, loaded:unit("B").can_move })
  end)
end)

describe("an edited save", function()
  it("is refused where its units do not fit together", function()
    local game = tactics.battle { rows = { "AB" }, units = { A = "pawn", B = "pawn" } }
    assert.error_matches(function()
      sortie.restore((game:snapshot():gsub('"name":"B"', '"name":"A"')))
    end, 'the file is damaged, in its roster: "A" is listed twice')
  end)

  it("bears a change of speed during the longest wait", function()
    local game = tactics.battle { rows = { "AB" }, units = { A = "pawn", B = "pawn" } }
    local loaded = restore_with(game, '("name":"B".-"ready_at":)%d+', "%11152921504606846976")
    loaded:unit("B"):set("speed", 5)
    assert.are.equal(loaded:hash(), sortie.restore(loaded:snapshot()):hash())
    assert.are.equal("A", loaded:upcoming(2)[2].unit.name)
  end)
end)

it("gives a unit the default of a stat that is defined later, and leaves its game as it was", function()
  local game = tactics.battle { rows = { "A" }, units = { A = "pawn" } }
  local before = game:hash()
  sortie.stat "luck" { default = 3 }
  assert.is_false(pcall(sortie.stat, "wit", { default = 3, most = "high" }))
  assert.are.same({ 3, 3 }, { game:unit("A").luck, game:unit("A"):base("luck") })
  assert.are.equal(before, game:hash())
  assert.are.equal(before, sortie.restore(game:snapshot()):hash())
end)

it("goes back to exploring when a battle that autoplay has started fails", function()
  sortie.ai("failing", function()
    error("no idea")
  end)
  local game = tactics.battle {
    rows = { "A.........b" },
    units = { A = "pawn", b = { type = "pawn", ai = "failing" } },
    explore = true,
  }
  local before = game:hash()
  assert.has_error(function()
    game:autoplay()
  end)
  assert.are.same({ true, before }, { game.exploring, game:hash() })
end)
