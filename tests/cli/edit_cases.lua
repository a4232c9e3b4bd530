-- `sortie edit`, as far as it needs no window.
local shell = require "shell"
local case, sortie, expect, equal = shell.case, shell.sortie, shell.expect, shell.equal

local MOD = [[
sortie.mod { name = "m", version = "1.0.0" }
sortie.ability "hit" { target = "enemy", damage = { 1, 6 } }
sortie.unit "man" { hp = 12, abilities = { "hit" } }
sortie.level "pit" { %s }
]]

local INLINE = [[
  map = { rows = { "..#.", "...e" }, heights = { "0100", "0011" },
    legend = { e = { unit = { type = "man", team = "enemy" } } } },
  units = { { type = "man", team = "player", at = { x = 0, y = 0 } } },
]]

--- The rows, without the hash of the mod's files.
local function simulate()
  return (expect(sortie("sim", "mód a", "--seeds", "1..3", "--json"), 0):gsub('"content":"%x+"', ""))
end

case("an exported level gives the same battles", function()
  shell.write("mód a/mod.lua", MOD:format(INLINE))
  local battles = simulate()
  local advice = expect(sortie("edit", "mód a", "--export"), 0)
  assert(
    advice:find('set map = "maps/pit.tmx", and remove what the map now places: `units`', 1, true),
    advice
  )
  expect(sortie("edit", "mód a", "--export"), 1, "pit.tmx: this is there already")
  shell.write("mód a/mod.lua", MOD:format('map = "maps/pit.tmx"'))
  equal(battles, simulate())
  expect(sortie("edit", "mód a", "--export"), 1, "has a Tiled map already")
end)

case("wrong calls are refused", function()
  shell.write("m/mod.lua", MOD:format(INLINE))
  expect(sortie("edit", "m", "--level", "pot", "--export"), 1, 'did you mean "pit"')
  expect(sortie("edit", "m", "--export", "-o", "pit.png"), 2, ".tmx or .tmj")
  expect(sortie("edit", "m", "-o", "pit.tmx"), 2, "-o goes with --export")
end)

case("a new map mends a level that lacks one, and that level can be tried by itself", function()
  local mod = MOD:format(INLINE .. 'next = "cave"') .. 'sortie.level "cave" { map = "maps/cave.tmx" }'
  shell.write("m/mod.lua", mod)
  expect(sortie("check", "m"), 1, "no such file; `sortie edit MOD --new LEVEL` starts a map")
  assert(expect(sortie("edit", "m", "--new", "cave"), 0):find('map = "maps/cave.tmx"', 1, true))
  equal("", sortie("check", "m").err)
  local text = 'local unit = sortie.start("cave").active print(unit.team, unit.x, unit.y)'
  equal("player\t1\t1\n", expect(shell.script(text, "--mod", "m"), 0))
  expect(sortie("edit", "m", "--new", "cave"), 1, "cave.tmx: this is there already")
  expect(sortie("edit", "n", "--new", "cave"), 1, "n: no such folder")
  expect(sortie("edit", "--new", "cave"), 2, "name the mod")
  shell.write("m/mod.lua", "not Lua")
  expect(sortie("edit", "m", "--new", "den"), 0)
  assert(shell.read("m/maps/den.tmx"):find('"entry"'))
end)

shell.finish()
