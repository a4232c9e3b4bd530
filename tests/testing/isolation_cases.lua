-- What a test can and cannot reach.
local suite = require "suite"
local case, test, ends = suite.case, suite.test, suite.ends

local LEAKY = [[
local shared, game = { count = 0 }, sortie.start()
sortie.unit "from_file" { hp = %d }
for i = 1, 12 do
  it("leaks " .. i, function()
    assert.are.same({ 0, 20, false }, { shared.count, game:unit("hero").hp, rawget(_G, "leaked") or false })
    assert.is_nil(string.leaked or sortie.definition("unit", "from_test") or sortie.definition("team", "mine"))
    assert.is_nil(require("tests.helper").used)
    print(sortie.definition("unit", "from_file").hp, math.random(1000000))
    shared.count, leaked, string.leaked, require("tests.helper").used = 1, true, true, true
    game:unit("hero"):hurt(1)
    sortie.unit "from_test" {}
    sortie.team "mine" {}
    assert(i %% 5 > 0)
  end)
end
]]

case("nothing passes between tests or files, and the output is the same for any jobs", function()
  suite.write("m/tests/helper.lua", "return {}")
  suite.write("m/tests/b/b_test.lua", LEAKY:format(2))
  suite.write("m/tests/c_test.lua", LEAKY:format(3))
  local out = ends(test(LEAKY:format(1), "--jobs", "1"), 1, "30 passed, 6 failed")
  for _, jobs in ipairs { "2", "7", "64" } do
    suite.equal(out, suite.again("--jobs", jobs).out)
  end
  local roll = out:match "| 1  (%d+)"
  suite.equal(36, select(2, out:gsub("| %d  " .. roll .. "\n", "")))
  ends(suite.again("--filter", "leaks 12"), 0, "3 passed, 0 failed", "| 3  " .. roll)
end)

case("a test has the sandbox's library, and only its mod's files", function()
  suite.write("secret.lua", "return true")
  suite.write("secret.json", "{}")
  local text = [[
it("a", function()
  for _, name in ipairs { "io", "os", "debug", "dofile", "loadfile", "package", "collectgarbage", "arg" } do
    assert.is_nil(rawget(_G, name), name)
  end
  assert.error_matches(function() require "secret" end, "no module")
  assert.error_matches(function() sortie.load "../secret.json" end, "outside")
  math.randomseed(7)
end)]]
  ends(test(text), 0, "1 passed, 0 failed")
end)

case("require gives the mod's own module, frozen, and runs it no second time", function()
  suite.write("m/mod.lua", suite.MOD .. 'require "rules"')
  suite.write("m/rules.lua", 'sortie.unit "ogre" {} return { bonus = 3 }')
  suite.write(
    "m/tests/a_test.lua",
    [[
local rules = require "rules"
it("a", function()
  assert.are.same({ bonus = 3 }, rules)
  assert.has_error(function() rules.bonus = 4 end)
end)]]
  )
  ends(suite.again(), 0, "1 passed, 0 failed")
end)

case("a file can override the mod's definitions for its own tests", function()
  local HP = 'it("a", function() assert.are.equal(%d, sortie.start():unit("hero").hp) end)'
  suite.write("m/tests/b_test.lua", HP:format(20))
  ends(test('sortie.unit "squire" { override = true, hp = 7 }\n' .. HP:format(7)), 0, "2 passed, 0 failed")
end)

case("hooks run from the outside in and back, after a failure too", function()
  local text = [[
local function say(word) return function() print(word) end end
before_each(say "b1") after_each(say "a1") setup(say "s") teardown(say "t")
describe("d", function()
  it("a", function() finally(say "f") assert(false) end)
  before_each(say "b2") after_each(say "a2")
end)]]
  local out = ends(test(text), 1, "0 passed, 1 failed")
  suite.equal("s b1 b2 f a2 a1 t ", (out:gsub(".-| (%w+)\n", "%1 "):gsub("\n.*", "")))
end)

case("a zipped mod with CRLF and a byte order mark runs the same", function()
  test("\239\187\191" .. (suite.PASSES .. 'it("b", function() assert(false) end)\n'):gsub("\n", "\r\n"))
  suite.expect(suite.run("zip", "-qr", "m.zip", "m"), 0)
  local result = suite.sortie("test", "m.zip")
  suite.equal(1, result.status)
  suite.has(result.out, "a_test.lua:2: assertion failed!", "1 passed, 1 failed")
end)

suite.finish()
