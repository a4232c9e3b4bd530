-- Options, exit statuses and the headless subcommands.
local shell = require "shell"
local case, sortie, expect, equal = shell.case, shell.sortie, shell.expect, shell.equal

local DUEL = shell.source .. "/data/examples/duel"

case("every subcommand has help", function()
  local count = 0
  for name in expect(sortie("--help"), 0):gmatch("\n  (%l+) ") do
    equal("usage: sortie " .. name, expect(sortie(name, "--help"), 0):match("^usage: sortie %l+"))
    count = count + 1
  end
  assert(count >= 7)
end)

case("a lone tactician wins the duel from behind", function()
  equal("player", expect(sortie("sim", DUEL, "--seeds", "1..1", "--json"), 0):match('"winner":"(%l+)"'))
end)

case("sim --explain gives reasons and runners-up, and changes no battle", function()
  local text = expect(sortie("sim", DUEL, "--seeds", "1..1", "--explain"), 0)
  assert(text:find("hero %(player, tactician%): use jab on rival\n  > +[%d.-]+  jab on rival: focus %+"))
  assert(text:find("\n +[%d.-]+  move to %(%d, %d%)[^\n]*danger %-"))
  assert(text:find("rival (enemy, seek): use jab on hero\n", 1, true))
  local function rows(...)
    local found = {}
    for row in expect(sortie("sim", "--seeds", "1..4", "--json", ...), 0):gmatch('"hash":"%x+"') do
      found[#found + 1] = row
    end
    equal(4, #found)
    return table.concat(found)
  end
  equal(rows(), rows("--explain"))
end)

case("a wrong call is status 2, with the nearest name", function()
  expect(sortie(), 2, "usage:")
  expect(sortie("smi"), 2, 'did you mean "sim"?')
  expect(sortie("sim", "--seds", "1..2"), 2, "did you mean --seeds?")
  expect(sortie("sim", "--seeds"), 2, "needs a value")
  expect(sortie("run"), 2, "missing")
  expect(sortie("check", "a", "b"), 2, 'unexpected argument "b"')
  expect(sortie("render", DUEL), 2)
  for _, seeds in ipairs { "5..1", "a..b", "1..", "1..2x", "1..99999999999999999999" } do
    expect(sortie("sim", "--seeds", seeds), 2, "--seeds")
  end
  expect(sortie("sim", "--seeds", "1..2", "--jobs", "0"), 2, "--jobs")
end)

case("a missing or broken file is named", function()
  shell.write("empty/notes.txt", "")
  shell.write("broken.zip", "PK not a zip")
  shell.write("broken.tmx", "<map>\n<layer")
  shell.write("broken.replay", "{")
  expect(sortie("run", "nothing.lua"), 1, "nothing.lua")
  expect(sortie("run", "empty"), 1, "empty")
  expect(sortie("sim", "nowhere", "--seeds", "1"), 1, "nowhere")
  expect(sortie("check", "empty"), 1, "empty", "mod.lua")
  expect(sortie("check", "broken.zip"), 1, "broken.zip")
  expect(sortie("replay", "broken.replay"), 1, "broken.replay")
  expect(shell.script('sortie.load_map("broken.tmx")'), 1, "broken.tmx:2")
  expect(sortie("sim", DUEL, "--level", "yrad", "--seeds", "1"), 1, 'did you mean "yard"?')
end)

case("a script prints, has its arguments, and fails with a traceback", function()
  equal("1\ttwo\n", expect(shell.script("print(#arg, arg[1])", "two"), 0))
  local result = shell.script("local function inner()\n  error('boom')\nend\nprint('before')\ninner()\n")
  equal("before\n", expect(result, 1, "script.lua:2: boom", "stack traceback", "script.lua:5"))
  expect(shell.script("local x = = 1"), 1, "script.lua:1:")
end)

case("a script with no mod plays the campaign, or else its own definitions", function()
  equal("orchard\n", expect(shell.script("print(sortie.start().level)"), 0))
  equal("yard\n", expect(shell.script(shell.PREAMBLE .. shell.level() .. "print(sortie.start().level)"), 0))
end)

case("a script's faulty definition spoils none of its others", function()
  local text = shell.PREAMBLE
    .. shell.level()
    .. [[
sortie.unit "ghost" { abilities = { "wail" } }
print((pcall(sortie.start, "yard")), (pcall(sortie.start, "yard")))
print(select(2, pcall(function() sortie.start("yard"):spawn { type = "ghost" } end)))]]
  local out = expect(shell.script(text), 0)
  assert(out:find("false\ttrue\n", 1, true) and out:find("it has a fault", 1, true), out)
end)

case("the duel plays unchanged", function()
  local text = [[
local game = sortie.start("yard", { seed = 7 })
game:move("hero", { x = 3, y = 0 })
game:wait("hero")
game:step()
print(game.vars.crossings, game:unit("hero").hp, game:autoplay())]]
  equal("1\t3\tenemy\n", expect(shell.script(text, "--mod", DUEL), 0))
  equal("", sortie("check", DUEL).err)
end)

case("sim gives the battle that a script's autoplay does", function()
  local row = expect(sortie("sim", "--seeds", "11..11", "--json"), 0)
  local text = "local game = sortie.start(nil, { seed = 11 }) print(game:autoplay(), game:hash())"
  equal(
    row:match('"winner":"(%l+)"') .. "\t" .. row:match('"hash":"(%x+)"') .. "\n",
    expect(shell.script(text), 0)
  )
end)

case("sim plays the first battle when the start level has none", function()
  shell.write(
    "m/mod.lua",
    shell.PREAMBLE .. 'sortie.level "town" { map = { rows = { "." } } }\n' .. shell.level()
  )
  equal("yard", expect(sortie("sim", "m", "--seeds", "1", "--json"), 0):match('"level":"(%l+)"'))
end)

case("either side can win the ford when it is harsh, and few are drawn", function()
  local rows =
    expect(sortie("sim", "--level", "ford", "--var", "difficulty=harsh", "--seeds", "1..40", "--json"), 0)
  local function count(winner)
    return select(2, rows:gsub('"winner":' .. winner, ""))
  end
  assert(count('"player"') >= 5 and count('"enemy"') >= 5 and count("null") < 3, rows)
  equal("", sortie("check").err)
end)

case("sim --var replaces a var that the mod starts with", function()
  shell.write(
    "m/mod.lua",
    [[
sortie.mod { name = "m", vars = { mode = "easy", lives = 1, pace = 1, fog = false } }
sortie.unit "pawn" {}
sortie.level "yard" {
  map = { rows = { "." } },
  units = { { type = "pawn", team = "player", at = { x = 0, y = 0 } } },
  triggers = { { on = "level_start", run = function(game)
    local vars = game.campaign
    local is_hard = vars.mode == "hard" and vars.lives == 3 and vars.fog == true
    game:finish((is_hard or vars.pace == 1.5) and "enemy" or "player")
  end } },
}]]
  )
  local function sim(...)
    return sortie("sim", "m", "--seeds", "1..4", "--jobs", "2", "--json", ...)
  end
  local rows = expect(sim("--var", "mode=hard", "--var", "lives=3", "--var", "fog=true"), 0)
  equal(4, select(2, rows:gsub('"winner":"enemy"', "")))
  equal("fog=true lives=3 mode=hard", rows:match('"variant":"(.-)"'))
  equal(4, select(2, expect(sim("--var", "mode=hard"), 0):gsub('"winner":"player"', "")))
  equal(4, select(2, expect(sim("--var", "pace=1.5"), 0):gsub('"winner":"enemy"', "")))
  expect(sim("--var", "mdoe=hard"), 1, 'did you mean "mode"?')
  expect(sim("--var", "mode"), 2, "NAME=VALUE")
  expect(sim("--var", "mode=a", "--var", "mode=b"), 2, "given twice")
end)

case("model draws a contact sheet, of a mod's own model too", function()
  local function height(...)
    expect(sortie("model", "-o", "sheet.png", "--zoom", "1", ...), 0)
    return (string.unpack(">I4", shell.read("sheet.png"), 21))
  end
  assert(height("knight") > 4 * height("knight", "--facing", "SE"))
  assert(height("golem", "--brief", "--large") > height("golem", "--brief"))
  assert(height() > 3 * height("tree", "--brief"))
  shell.write("dolls/mod.lua", 'sortie.mod { name = "dolls", version = "1.0.0" }')
  shell.write("dolls/models/doll.json", '{"extends": "child", "parts": {"body": {"scale": 3}}}')
  assert(height("doll", "--brief", "--mod", "dolls") > 90)
  expect(sortie("model", "kinght", "-o", "sheet.png"), 1, 'did you mean "knight"')
  expect(sortie("model", "knight"), 2, "-o")
  expect(sortie("model", "knight", "-o", "sheet.png", "--facing", "up"), 2, "--facing")
  expect(sortie("model", "knight", "-o", "sheet.png", "--zoom", "0"), 2, "--zoom")
end)

case("render draws a level and a bare map", function()
  local function size(path)
    return ("%dx%d"):format(string.unpack(">I4I4", shell.read(path), 17))
  end
  local result = sortie("render", shell.source .. "/data/campaign/maps/ford.tmx", "-o", "map.png")
  expect(result, 0)
  equal("676x380", size("map.png"))
  expect(sortie("render", DUEL, "-o", "duel.png"), 0)
  equal("\137PNG", shell.read("duel.png"):sub(1, 4))
  expect(sortie("render", DUEL, "-o", "no/such/folder.png"), 1, "no/such/folder.png")
end)

case("render draws a mod's marks", function()
  local function picture(marks)
    local panel = 'sortie.panel "signs" { marks = function() return { %s } end }\n'
    shell.write("m/mod.lua", shell.PREAMBLE .. panel:format(marks) .. shell.level())
    expect(sortie("render", "m", "-o", "m.png"), 0)
    return shell.read("m.png")
  end
  local bare = picture("")
  assert(bare == picture('{ at = { x = 99, y = 0 }, shape = "fill" }'))
  assert(bare ~= picture('{ at = { x = 1, y = 0 }, shape = "fill" }'))
end)

shell.finish()
