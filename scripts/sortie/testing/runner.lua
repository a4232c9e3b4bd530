-- Collects a file's tests and runs one. The engine calls these, each test in a process of its own.
local host = require "sortie.testing.host"
local ledger = require "sortie.testing.ledger"
local tactics = require "sortie.testing.tactics"

local runner = {}

local LONGEST_LIMIT = 24 * 60 * 60
local HOOKS = { "setup", "before_each", "after_each", "teardown" }

---@class sortie.testing.Block
---@field name string With those of the blocks around it.
---@field seconds number
---@field outer sortie.testing.Block?
---@field hooks table<string, function[]>

---@class sortie.testing.Case
---@field name string
---@field file string
---@field line integer
---@field seconds number
---@field block sortie.testing.Block
---@field body function? Nil for one that is pending.

---@type sortie.testing.Case[]
local cases = {}

---@type sortie.testing.Block?
local open_block

---@type { cleanups: function[], pending: string? }?
local running

local test_file = ""

---@param name string
---@param seconds number
---@return sortie.testing.Block
local function new_block(name, seconds)
  local hooks = {}
  for _, hook in ipairs(HOOKS) do
    hooks[hook] = {}
  end
  return { name = name, seconds = seconds, outer = open_block, hooks = hooks }
end

---@param what string
---@return sortie.testing.Block
local function block_for(what)
  if not open_block then
    ledger.fail(what .. " cannot be used inside a test; move it out into the describe block")
  end
  ---@cast open_block -nil
  return open_block
end

---Reads `name, [options], body`, where the options may also come last.
---@param what string
---@param name any
---@return string name
---@return number seconds
---@return function? body
local function read_declaration(what, name, ...)
  local block = block_for(what)
  local options, body = ...
  if type(options) ~= "table" then
    body, options = ...
  end
  if
    type(name) ~= "string"
    or (body ~= nil and type(body) ~= "function")
    or type(options or {}) ~= "table"
  then
    ledger.raise(what .. " takes a name, perhaps { timeout = seconds }, and a function")
  end
  for key, value in pairs(options or {}) do
    if key ~= "timeout" then
      ledger.raise(host.unknown_name("option", tostring(key), { timeout = true }))
    elseif type(value) ~= "number" or value ~= value or value <= 0 or value > LONGEST_LIMIT then
      ledger.raise(("timeout is in seconds, above 0 and at most %d"):format(LONGEST_LIMIT))
    end
  end
  -- The engine takes a name up to its first NUL.
  name = name:gsub("\0", "\\000")
  return block.name == "" and name or block.name .. " " .. name,
    options and options.timeout or block.seconds,
    body
end

local function describe(...)
  local name, seconds, body = read_declaration("describe", ...)
  if not body then
    return ledger.raise "describe takes a name and a function"
  end
  local block = new_block(name, seconds)
  open_block = block
  body()
  open_block = block.outer
end

local function it(...)
  local name, seconds, body = read_declaration("it", ...)
  local file, line = host.here()
  table.insert(
    cases,
    { name = name, file = file or test_file, line = line, seconds = seconds, block = open_block, body = body }
  )
end

---@param name string?
local function pending(name)
  if running then
    running.pending = tostring(name or "")
    error(running)
  end
  it(name)
end

---@param cleanup function
local function finally(cleanup)
  if not running or type(cleanup) ~= "function" then
    return ledger.raise "finally takes a function, inside a test"
  end
  table.insert(running.cleanups, 1, cleanup)
end

---Gives a test file its globals.
---@param globals table
function runner.install(globals)
  globals.assert, globals.tactics = require "sortie.testing.assertions", tactics
  globals.describe, globals.context, globals.it, globals.test = describe, describe, it, it
  globals.pending, globals.finally = pending, finally
  for _, hook in ipairs(HOOKS) do
    globals[hook] = function(action)
      if type(action) ~= "function" then
        ledger.raise(hook .. " takes a function")
      end
      table.insert(block_for(hook).hooks[hook], action)
    end
  end
end

---@param chunk function
---@param file string
---@return sortie.testing.Case[]
function runner.collect(chunk, file)
  test_file = file
  open_block = new_block("", host.default_seconds)
  chunk()
  open_block = nil
  local swallowed = ledger.swallowed()
  if swallowed or #cases == 0 then
    error(swallowed or file .. ":1: the file has no tests; declare each with it(name, function() ... end)", 0)
  end
  return cases
end

---The hooks of a kind, from the outermost block in or from the innermost out.
---@param block sortie.testing.Block?
---@param hook string
---@param inwards boolean
---@return function[]
local function hooks_of(block, hook, inwards)
  if not block then
    return {}
  end
  local own, outer = block.hooks[hook], hooks_of(block.outer, hook, inwards)
  local first, last = inwards and outer or own, inwards and own or outer
  return table.move(last, 1, #last, #first + 1, { table.unpack(first) })
end

---@param case sortie.testing.Case
---@param failure string
---@return string
local function tidy(case, failure)
  -- The runner has no lines of its own, which Lua words like this.
  failure = failure:gsub("%?:%-1: ", "", 1)
  -- A tail call leaves no line behind, and a traceback of one line only repeats the place.
  failure = failure:find "^[^\n]-:%d+: " and failure or ("%s:%d: %s"):format(case.file, case.line, failure)
  return (
    failure:gsub("\nstack traceback:\n[^\n]*$", ""):gsub("\nstack traceback:\n[^\n]*\nThis ", "\nThis ")
  )
end

---@param number integer
---@return string? message
---@return "passed"|"failed"|"pending" verdict
function runner.run(number)
  local case = cases[number]
  if not case.body then
    return nil, "pending"
  end
  local test, failure = { cleanups = {} }, nil
  running = test
  ---@param actions function[]
  ---@param always boolean? Whether they run after a failure too.
  local function perform(actions, always)
    for _, action in ipairs(actions) do
      if always or not (failure or test.pending) then
        local was_pending = test.pending
        local fault = host.attempt(action)
        failure = failure or (test.pending == was_pending and fault or nil)
      end
    end
  end
  perform(hooks_of(case.block, "setup", true))
  perform(hooks_of(case.block, "before_each", true))
  local before = ledger.assertions
  perform { case.body }
  local asserted = ledger.assertions > before
  perform(test.cleanups, true)
  perform(hooks_of(case.block, "after_each", false), true)
  perform(hooks_of(case.block, "teardown", false), true)
  perform { host.check_definitions }
  failure = failure
    or ledger.swallowed()
    or not (asserted or test.pending) and "the test asserts nothing"
    or nil
  if failure then
    return tidy(case, failure), "failed"
  end
  return test.pending, test.pending and "pending" or "passed"
end

local LAST_EVENTS = 12
local LONGEST_REPLAY = 50000

---@type string?
local recording

---@return string
function runner.describe_game()
  local game = host.game
  return ("seed %d, level %s, turn %d\n%s"):format(game.seed, game.level, game.turn, tactics.board(game))
end

---@return string
function runner.record_game()
  local _, commands = host.event_log(host.game)
  if commands > LONGEST_REPLAY then
    error(("the game has %d commands, and the limit is %d"):format(commands, LONGEST_REPLAY), 0)
  end
  recording = host.game:record()
  return recording
end

---Passing tests pay for no log, so the events come from playing the game again.
---@return string?
function runner.describe_events()
  local events = host.game:events()
  if recording then
    host.log_new_games()
    local game = sortie.replay(recording)
    local _, commands = host.event_log(game)
    events = commands > 0 and tactics.events_since { game = game, commands = 0 } or events
  end
  local lines = {}
  for i = math.max(1, #events - LAST_EVENTS + 1), #events do
    lines[#lines + 1] = "  " .. tactics.describe(events[i])
  end
  return #lines > 0 and "last events:\n" .. table.concat(lines, "\n") or nil
end

return runner
