-- Every folder of data/examples is a sound mod.
local shell = require "shell"
local case, sortie, expect, equal = shell.case, shell.sortie, shell.expect, shell.equal

local EXAMPLES = shell.source .. "/data/examples/"

local page = assert(io.open(shell.source .. "/docs/examples.md")):read("a")

for name in shell.run("ls", EXAMPLES).out:gmatch("[^\n]+") do
  case(name .. " is in the manual, and is clean under check, test and soak", function()
    assert(page:find("(../data/examples/" .. name .. "/", 1, true), "docs/examples.md does not list it")
    local checked = sortie("check", EXAMPLES .. name)
    expect(checked, 0)
    equal("", checked.err)
    expect(sortie("test", EXAMPLES .. name), 0)
    expect(sortie("soak", EXAMPLES .. name, "--seeds", "1..10"), 0)
  end)
end

case("the squad's pictures are what its script paints", function()
  shell.run("cp", "-R", EXAMPLES .. "squad/art", "art")
  shell.run("sh", "-c", "rm art/*.png")
  expect(sortie("run", "art/paint.lua", "art"), 0)
  expect(shell.run("diff", "-r", "art", EXAMPLES .. "squad/art"), 0)
end)

shell.finish()
