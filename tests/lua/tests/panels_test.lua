local shown

sortie.event "pressed"
sortie.unit "clerk" { hp = 5 }
sortie.panel "probe" {
  rows = function(game)
    return shown(game)
  end,
}

local function rows_of(rows)
  shown = type(rows) == "function" and rows or function()
    return rows
  end
  return tactics.battle({ rows = { "A.b" }, units = { A = "clerk", b = "clerk" } }):panel("probe")
end

describe("a panel", function()
  it("gives its rows, or none", function()
    local rows = { "Plain", { text = "Gold", value = 3 }, { portrait = "clerk" } }
    assert.are.same(rows, rows_of(rows))
    assert.are.same({}, rows_of(nil))
  end)

  it("has its rows checked", function()
    local wrong = {
      { { { txet = "Gold" } }, '"text"' },
      { { { text = "Go", raise = "presed" } }, '"pressed"' },
      { { { text = "Go", raise = "death" } }, "only events that sortie.event has declared" },
      { { { button = "Go" } }, "needs `raise`" },
      { { { portrait = "clark" } }, '"clerk"' },
      { { text = "Gold" }, "put it inside" },
    }
    for _, case in ipairs(wrong) do
      assert.error_matches(function()
        rows_of(case[1])
      end, case[2])
    end
  end)

  it("leaves the game as it was, even when it rolls", function()
    local game = tactics.battle { rows = { "A.b" }, units = { A = "clerk", b = "clerk" } }
    local before = game:hash()
    shown = function()
      return { { value = math.random(1000000) } }
    end
    assert.are.same(game:panel("probe"), game:panel("probe"))
    assert.are.equal(before, game:hash())
  end)
end)
