local function raises()
  error "boom"
end

local function quiet() end

-- Each assertion with arguments that it holds for, and some that it does not.
local CASES = {
  { "equal", { 1, 1.0 }, { 1, "1" } },
  { "equals", { quiet, quiet }, { {}, {} } },
  { "same", { { a = { 1 } }, { a = { 1 } } }, { { a = { 1 } }, { a = { 1, 2 } } } },
  { "same", { { a = false }, { a = false } }, { { a = false }, {} } },
  { "same", { "a", "a" }, { 0 / 0, 0 / 0 } },
  { "true", { true }, { 1 } },
  { "false", { false }, { 0 } },
  { "truthy", { 0 }, { false } },
  { "falsy", { false }, { "" } },
  { "nil", { nil, n = 1 }, { false } },
  { "string", { "" }, { 1 } },
  { "near", { 1, 1.5, 0.5 }, { 1, 0.4, 0.5 } },
  { "near", { 1, 0.5, 0.5 }, { 1, 0 / 0, 9 } },
  { "matches", { "^a.c", "abc" }, { "a.c", "abc", 1, true } },
  { "error", { raises }, { quiet } },
  { "error", { raises, "boom" }, { raises, "boo" } },
  { "error", { error }, { quiet, "boom" } },
  { "error_matches", { raises, "^bo+m$" }, { raises, "bang" } },
  { "error_matches", { raises, "_test.lua:2: boom" }, { quiet, "nil" } },
}

for number, case in ipairs(CASES) do
  local name, right, wrong = table.unpack(case)
  it(("%s holds, fails and turns round (%d)"):format(name, number), function()
    local function call(modifier, arguments)
      return function()
        assert[modifier .. name](table.unpack(arguments, 1, arguments.n or #arguments))
      end
    end
    call("is_", right)()
    -- Having no error means having none, whatever text follows.
    call("is_not_", name == "error" and { quiet } or wrong)()
    assert.error_matches(call("is_", wrong), "^expected .*, but got ")
    assert.error_matches(call("is_not_", right), "expected anything but ")
  end)
end

describe("same", function()
  it("sees through vars and frozen tables", function()
    local game =
      tactics.battle { rows = "A", units = { A = "squire" }, vars = { list = { 1, { deep = true } } } }
    assert.are.same({ list = { 1, { deep = true } } }, game.vars)
    assert.are_not.same({ list = { 1, {} } }, game.vars)
    assert.are_not.same(game.vars, {})
    assert.are.same({ tags = { "foot", "melee" } }, sortie.definition("unit", "squire").data)
    assert.are_not.same({}, sortie.definition("unit", "squire").data)
  end)

  it("ends on cycles, and is not fooled by __index", function()
    local first, second = {}, {}
    first.next, second.next = first, second
    assert.are.same(first, second)
    assert.are_not.same({ a = 1 }, setmetatable({}, { __index = { a = 1 } }))
  end)
end)

describe("an assertion", function()
  it("passes on what plain assert was given", function()
    assert.are.same({ 1, 2, 3 }, { assert(1, 2, 3) })
  end)

  it("compares an error that is a table by its content", function()
    assert.has_error(function()
      error { code = 7 }
    end, { code = 7 })
  end)

  it("says where two long texts part", function()
    assert.error_matches(function()
      assert.are.equal(("a"):rep(50) .. "\nb", ("a"):rep(50) .. "\nc")
    end, "part at byte 52, in line 2")
  end)
end)
