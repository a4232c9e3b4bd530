-- Writes a mod with tests, and runs `sortie test` on it.
-- luacheck: read globals io
local file = assert(io.open(arg[2] .. "/tests/cli/shell.lua"))
local shell = assert(load(file:read "a", "@tests/cli/shell.lua"))()
file:close()

local suite = setmetatable({ has_window = arg[3] == "window" }, { __index = shell })

-- A step east sets off a handler that fails, at mod.lua:4.
suite.MOD = shell.PREAMBLE
  .. shell.level 'triggers = { { on = "enter", at = { x = 1, y = 0 }, run = function() error "the trap is broken" end } }'

suite.PASSES = 'it("passes", function() assert.is_true(true) end)\n'

-- Runs one file of tests. The result's `all` has both streams.
function suite.test(text, ...)
  shell.write("m/mod.lua", suite.MOD)
  shell.write("m/tests/a_test.lua", text)
  return suite.again(...)
end

function suite.again(...)
  local result = shell.sortie("test", "m", ...)
  result.all = result.out .. result.err
  return result
end

function suite.has(text, ...)
  for _, part in ipairs { ... } do
    if not text:find(part, 1, true) then
      error(("expected %q in:\n%s"):format(part, text), 2)
    end
  end
end

-- Asserts the status, the last line, and that each text was said.
function suite.ends(result, status, tally, ...)
  if result.status ~= status or result.out:sub(-80):match "([^\n]*)\n$" ~= tally then
    error(("expected status %d and %q, got %s:\n%s"):format(status, tally, result.status, result.all), 2)
  end
  suite.has(result.all, ...)
  return result.out
end

return suite
