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

sortie.panel "chalk" {
  marks = function(game)
    return shown(game)
  end,
}

describe("a panel's marks", function()
  local function marks_of(marks)
    shown = function()
      return marks
    end
    return tactics.battle({ rows = { "A.b" }, units = { A = "clerk", b = "clerk" } }):marks("chalk")
  end
  local at = { x = 1, y = 0 }

  it("are given, or none", function()
    local marks = { { at = at }, { at = { x = -1, y = 0 }, shape = "arrow", side = "west", text = "Out" } }
    assert.are.same(marks, marks_of(marks))
    assert.are.same({}, marks_of(nil))
  end)

  it("are checked", function()
    local many = {}
    for i = 1, 4097 do
      many[i] = { at = at }
    end
    for message, marks in pairs {
      ['"ring"'] = { { at = at, shape = "rign" } },
      ["needs `side`"] = { { at = at, shape = "arrow" } },
      ["a colour such as"] = { { at = at, color = "red" } },
      ["the limit is 4096"] = many,
    } do
      assert.error_matches(function()
        marks_of(marks)
      end, message)
    end
  end)
end)
