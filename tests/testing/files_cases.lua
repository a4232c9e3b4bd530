-- The replays and pictures that tests leave, and what a build without SDL says.
local suite = require "suite"
local case, test, ends, expect, equal = suite.case, suite.test, suite.ends, suite.expect, suite.equal

local function replay_of(out)
  return (assert(out:match "sortie replay %-%-watch (%S+)", out))
end

local function files_in(folder)
  return suite.run("find", folder, "-type", "f").out
end

case("a failure's replay has its forced dice and the definitions of its file and its test", function()
  local out = ends(
    test [[
sortie.unit "ogre" { hp = 50 }
it("other", function() sortie.unit "imp" { hp = 1 } assert(true) end)
it("a", function()
  sortie.unit "imp" { extends = "squire" }
  local game = tactics.battle { rows = "Ab", units = { A = "imp", b = "ogre" } }
  tactics.dice(game, "hit", 6)
  game:use("A", "jab", "b")
  print(game:hash())
  assert.are.equal(0, game:unit("b").hp)
end)]],
    1,
    "1 passed, 1 failed",
    "but got 44"
  )
  suite.has(
    expect(suite.sortie("replay", replay_of(out)), 0),
    "2 commands verified; hash " .. out:match "| (%x+)"
  )
  if suite.has_window then
    expect(suite.run("env", "SDL_VIDEODRIVER=dummy", arg[1], "replay", "--watch", replay_of(out)), 0)
  end
  suite.write("m/tests/a_test.lua", suite.PASSES)
  expect(suite.sortie("replay", replay_of(out)), 1, "is no longer in tests/a_test.lua")
end)

case("a runaway game leaves no replay, but still its board and last events", function()
  local text =
    'it("a", function() local game = sortie.start() for _ = 0, 50000 do game:wait(game.active) end end)'
  ends(
    test(text),
    1,
    "0 passed, 1 failed",
    "A..b",
    "turn_start rival",
    "no replay was saved: the game has 50001"
  )
end)

local FAILS = "it(%q, function() sortie.start() assert(false) end)\n"

case("a name cannot steer a replay, and like names get a file each", function()
  local text = FAILS:format "../../Up /\\ é"
    .. FAILS:format "same"
    .. FAILS:format "same"
    .. FAILS:format(("x"):rep(999))
    .. FAILS:format ""
  local out = ends(test(text), 1, "0 passed, 5 failed", "--watch test-failures/up-")
  equal(5, select(2, files_in("."):gsub("%./test%-failures/[%w-]+%.replay\n", "")))
  expect(suite.sortie("replay", replay_of(out)), 0)
  ends(suite.again("--output", "elsewhere"), 1, "0 passed, 5 failed", "--watch elsewhere/same-")
end)

case("a replay is written through no link", function()
  expect(suite.run("mkdir", "private"), 0)
  expect(suite.run("ln", "-s", "private", "test-failures"), 0)
  ends(test(FAILS:format "a"), 1, "0 passed, 1 failed", "no replay was saved: test-failures: this is a link")
  local path = replay_of(suite.again("--output", "out").out)
  expect(suite.run("ln", "-sf", "../private/file", path), 0)
  ends(suite.again("--output", "out"), 1, "0 passed, 1 failed", "this is a link")
  equal("", files_in "private")
end)

local function picture(rows, name)
  return ('it("a", function() assert.picture(%q, tactics.battle { rows = %q, units = { A = "squire" } }) end)'):format(
    name or "yard",
    rows
  )
end

case("a picture is stored by --update only, and a change leaves the difference", function()
  ends(test(picture "A.."), 1, "0 passed, 1 failed", "no picture m/tests/pictures/yard.png yet")
  ends(suite.again "--update", 0, "1 passed, 0 failed", "stored m/tests/pictures/yard.png")
  assert(not ends(suite.again "--update", 0, "1 passed, 0 failed"):find "stored")
  local stored = suite.read "m/tests/pictures/yard.png"
  local out =
    ends(test(picture "..A"), 1, "0 passed, 1 failed", "pixels differ from m/tests/pictures/yard.png")
  equal(stored, suite.read "m/tests/pictures/yard.png")
  equal(stored:sub(1, 24), suite.read(out:match "difference: (%S+)"):sub(1, 24))
  ends(suite.again "--update", 0, "1 passed, 0 failed")
  equal(suite.read(out:match "drawn: (%S+)"), suite.read "m/tests/pictures/yard.png")
  ends(test(picture "..A."), 1, "0 passed, 1 failed", " and not ")
  suite.write("m/tests/pictures/yard.png", "not a picture")
  ends(suite.again(), 1, "0 passed, 1 failed", "yard.png")
end)

case("--update writes only in the mod's own tests/pictures", function()
  ends(test(picture("A", "../../../up"), "--update"), 1, "0 passed, 1 failed", "a picture's name has only")
  expect(suite.run("mkdir", "private"), 0)
  expect(suite.run("ln", "-s", "../../private", "m/tests/pictures"), 0)
  equal(1, test(picture "A", "--update").status)
  equal("", files_in "private")
end)

if not suite.has_window then
  case("what needs SDL says so", function()
    local out = ends(test(FAILS:format "b"), 1, "0 passed, 1 failed")
    expect(suite.sortie("play", "m"), 1, "built without SDL")
    expect(suite.sortie("replay", "--watch", replay_of(out)), 1, "built without SDL")
  end)
end

suite.finish()
