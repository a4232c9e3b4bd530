-- What the running test has asserted, and the errors that it has yet to answer for. An error that a bare
-- `pcall` swallows stays here, and fails the test.
local host = require "sortie.testing.host"

local ledger = { assertions = 0 }

---@type string[]
local failed_assertions = {}

---Raises at the line of the test that is running.
---@param message string
function ledger.raise(message)
  local file, line = host.here()
  error(file and ("%s:%d: %s"):format(file, line, message) or message, 0)
end

---Raises, and remembers that an assertion failed.
---@param message string
function ledger.fail(message)
  local _, placed = pcall(ledger.raise, message)
  table.insert(failed_assertions, placed)
  error(placed, 0)
end

---@param list string[]
---@param first integer
---@param caught string
---@return boolean found
local function strike_out(list, first, caught)
  local found = false
  for i = #list, first, -1 do
    if caught:find(list[i]:match "[^\n]*", 1, true) then
      table.remove(list, i)
      found = true
    end
  end
  return found
end

---Calls a function that is meant to raise. The error that comes out of it is answered for, and no other.
---@param action function
---@return boolean raised
---@return any error
---@return boolean? from_handler
function ledger.expect_error(action)
  local handler_errors, failures = #host.handler_errors, #failed_assertions
  local ok, caught = pcall(action)
  if ok or type(caught) ~= "string" then
    return not ok, caught
  end
  strike_out(failed_assertions, failures + 1, caught)
  return true, caught, strike_out(host.handler_errors, handler_errors + 1, caught)
end

---The first error that was swallowed, in words for the report.
---@return string?
function ledger.swallowed()
  local first = host.handler_errors[1] or failed_assertions[1]
  return first
    and ("%s\nThis %s, and a pcall hid it. If it is meant to, say so with assert.has_error."):format(
      first,
      host.handler_errors[1] and "handler failed" or "assertion failed"
    )
end

return ledger
