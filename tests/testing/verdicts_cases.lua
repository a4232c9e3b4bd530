-- Every way that a run could be green without having earned it.
local suite = require "suite"
local case, test, ends, PASSES = suite.case, suite.test, suite.ends, suite.PASSES

-- The body is line 2, between two tests that must still pass.
local function fails(name, body, ...)
  local texts = { ... }
  case(name, function()
    local text = PASSES .. ('it("fails", function() %s end)\n'):format(body) .. PASSES
    ends(test(text), 1, "2 passed, 1 failed", "FAIL fails", table.unpack(texts))
  end)
end

local function does_not_load(name, text, ...)
  local texts = { ... }
  case(name, function()
    suite.write("m/tests/z/other_test.lua", PASSES)
    ends(test(text), 1, "1 passed, 1 failed", "the file does not load", table.unpack(texts))
  end)
end

case("the duel passes", function()
  ends(suite.sortie("test", suite.source .. "/data/examples/duel"), 0, "5 passed, 0 failed")
end)

case("an empty suite fails", function()
  suite.write("m/mod.lua", suite.MOD)
  suite.write("m/tests/misnamed.lua", PASSES)
  ends(suite.again(), 1, "0 passed, 0 failed", "m: there are no tests")
  suite.expect(suite.again "--list", 1, "there are no tests")
end)

case("a selection of nothing fails", function()
  ends(test(PASSES, "--filter", "nothing"), 1, "0 passed, 0 failed", "no test matches")
  ends(test(PASSES, "--filter", "test"), 1, "0 passed, 0 failed", "no test matches")
  ends(test(PASSES, "--tags", "slow"), 1, "0 passed, 0 failed", "no test matches")
end)

case("pending tests are no passes", function()
  local PENDING = 'pending("a") it("b") it("c", function() pending "later" error "not reached" end)\n'
  ends(test(PENDING), 1, "0 passed, 0 failed", "3 pending", "all are pending", "later")
  ends(test(PENDING .. PASSES), 0, "1 passed, 0 failed", "3 pending")
end)

case("a mod that does not load fails, in TAP and JUnit too", function()
  ends(test(PASSES, "--junit", "r.xml"), 0, "1 passed, 0 failed")
  suite.write("m/mod.lua", suite.PREAMBLE .. 'sortie.unit "x" { abilities = { "jbb" } }')
  ends(suite.again("--tap", "--junit", "r.xml"), 1, "# 0 passed, 0 failed", "Bail out! m/mod.lua:4:")
  suite.has(suite.read "r.xml", '<testsuites tests="1" failures="1"', "m/mod.lua:4:")
end)

fails(
  "no errors, with a message",
  'assert.has_no.errors(function() error "boom" end, "must work")',
  "must work",
  "boom"
)
fails("an assertion with a colon", "assert.is_not:equal(1, 1)", "not a colon")
fails(
  "an expected error that is a nil in the test",
  "local game assert.has_error(function() game:wait() end)",
  "nil value"
)

does_not_load("a syntax error", PASSES .. "it(", "m/tests/a_test.lua:2:")
does_not_load(
  "an error in describe",
  PASSES .. 'describe("d", function() error "no" end)',
  "a_test.lua:2: no"
)
does_not_load("a file with no tests", 'describe("d", function() end)', "a_test.lua:1: the file has no tests")
does_not_load("a faulty definition", PASSES .. 'sortie.unit "x" { abilities = { "jbb" } }', ":2:", '"jab"?')
does_not_load("a misspelt option", 'it("a", { timout = 9 }, print)', ":1:", 'did you mean "timeout"?')
does_not_load("an endless limit", 'it("a", { timeout = 1 / 0 }, print)', ":1: timeout is in seconds")
does_not_load("a body that is no function", 'it("a", 5)', ":1: it takes a name")
does_not_load(
  "a handler's error hidden at the top of a file",
  'local game = sortie.start() pcall(game.move, game, "hero", { x = 1, y = 0 })\n' .. PASSES,
  "m/mod.lua:4: the trap is broken"
)

local TRAP = 'local game = sortie.start() local function step() game:move("hero", { x = 1, y = 0 }) end '

fails("a test that asserts nothing", "sortie.start()", "m/tests/a_test.lua:2: the test asserts nothing")
fails("an assertion that is only named", "local _ = assert.is_true", "asserts nothing")
fails("a modifier called as an assertion", "assert.is_not(true)", "a_test.lua:2: this names no assertion")
fails("a misspelt assertion", "assert.are.eqal(1, 1)", 'did you mean "equal"?')
fails("an assertion that lacks an argument", "assert.are_not.equal(1 == 1)", "needs 2 arguments")
fails("a false plain assert", 'assert(false, "why")', "a_test.lua:2: why")
fails("a failure in a tail call", "return assert.is_true(false)", "a_test.lua:2: expected true")
fails("an error that is no string", "assert(true) error {}", "a_test.lua:2:")
fails(
  "an assertion hidden by pcall",
  "pcall(assert.are.equal, 1, 2)",
  "expected 1, but got 2",
  "a pcall hid it"
)
fails("a test inside a test", 'assert(true) it("inner", print)', "cannot be used inside a test")
fails("a handler's error", TRAP .. "assert(true) step()", "m/mod.lua:4: the trap is broken")
fails(
  "a handler's error hidden by pcall",
  TRAP .. "assert.is_false((pcall(step)))",
  "m/mod.lua:4:",
  "a pcall hid it"
)
fails("a handler's error hidden by xpcall", TRAP .. "assert(not xpcall(step, tostring))", "a pcall hid it")
fails(
  "a handler's error behind an expected one",
  TRAP .. 'assert.has_error(function() pcall(step) error "x" end)',
  "a pcall hid it"
)
fails(
  "a handler's error that is not the expected one",
  TRAP .. 'assert.has_error(step, "other")',
  "the trap is broken"
)
fails(
  "a handler's error that is only not some other",
  TRAP .. 'assert.has_no.error(step, "other")',
  "the trap is broken"
)
fails("a second error after an expected one", TRAP .. "assert.has_error(step) pcall(step)", "a pcall hid it")
fails(
  "a slip of the keys taken for the error",
  TRAP .. "assert.has_error(function() stpe() end)",
  'undefined global "stpe"'
)
fails("has_error given a result", "assert.has_error(nil)", "expected a function")
fails(
  "a faulty definition that no game used",
  'sortie.unit "x" { abilities = { "jbb" } } assert(true)',
  '"jab"?'
)
fails("a failure in finally", 'finally(function() error "late" end) assert(true)', "a_test.lua:2: late")
fails(
  "a test that replaces the library",
  "select, pairs, type = print, print, print assert.same({ 1 }, { 2 })",
  "[1]: expected 1, got 2"
)
fails("endless recursion", "assert(true) local function f() return 1 + f() end f()", "stack overflow")
fails(
  "a test that eats all memory",
  'assert(true) local t = {} pcall(function() for i = 1, 1e9 do t[i] = ("x"):rep(1 << 26) end end)',
  "memory limit"
)

case("an error that the test expects is no failure", function()
  local body = TRAP
    .. 'assert.has_error(step) assert.has_error(step, "the trap is broken") assert.error_matches(step, "trap")'
  ends(test(('it("a", function() %s end)'):format(body)), 0, "1 passed, 0 failed")
end)

case("a handler that keeps state outside vars fails under pcall too", function()
  suite.write(
    "m/mod.lua",
    suite.PREAMBLE
      .. "local n = 0\n"
      .. suite.level 'triggers = { { on = "enter", run = function() n = n + 1 end } }'
  )
  suite.write("m/tests/a_test.lua", ('it("a", function() %s assert(not pcall(step)) end)'):format(TRAP))
  ends(suite.again(), 1, "0 passed, 1 failed", 'assigns "n"', "a pcall hid it")
end)

case("hooks fail their test, and assert for none", function()
  local BLOCK = 'describe("d", function() %s(function() %s end) it("a", function() %s end) end)\n'
  local text = BLOCK:format("before_each", 'error "before"', 'print "ran"')
    .. BLOCK:format("after_each", 'error "after"', "assert(true)")
    .. BLOCK:format("before_each", "assert(true)", "")
  local out =
    ends(test(text), 1, "0 passed, 3 failed", ":1: before", ":2: after", ":3: the test asserts nothing")
  assert(not out:find "| ran")
end)

case("a test is stopped after 5 seconds, past every pcall, unless it declares longer", function()
  local LOOP = "function() assert(true) while true do pcall(function() while true do end end) end end"
  local text = ('it("a", %s)\n%s'):format(LOOP, PASSES)
  ends(test(text), 1, "1 passed, 1 failed", "a_test.lua:1: the test ran past its limit of 5 seconds")
  text = ('describe("d", { timeout = 0.05 }, function() it("a", %s)\nit("b", %s, { timeout = 0.1 }) end)'):format(
    LOOP,
    LOOP
  )
  ends(
    test(text),
    1,
    "0 passed, 2 failed",
    ":1: the test ran past its limit of 0.05",
    ":2: the test ran past its limit of 0.1"
  )
end)

case("a test that is stuck in a library call is stopped, and the next still runs", function()
  local text =
    'it("a", { timeout = 0.05 }, function() assert(true) local _ = ("a"):rep(9999):find(("a*"):rep(20) .. "b") end)\n'
  ends(test(text .. PASSES, "--jobs", "1"), 1, "1 passed, 1 failed", "a_test.lua:1:", "ran past its")
end)

case("a wrong call has status 2", function()
  suite.expect(test(PASSES, "--jobs", "0"), 2, "--jobs takes a number")
  suite.expect(suite.again("--list", "--tap"), 2, "--list runs no test")
  suite.expect(suite.again "--filtr", 2, "did you mean --filter?")
end)

suite.finish()
