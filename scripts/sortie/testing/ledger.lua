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

---@param caught any
---@param noted string
---@return boolean
local function tells_of(caught, noted)
  return type(caught) == "string" and caught:find(noted:match "[^\n]*", 1, true) ~= nil
end

---Whether an error is the latest that a handler raised.
---@param caught any
---@return boolean
function ledger.is_from_handler(caught)
  return #host.handler_errors > 0 and tells_of(caught, host.handler_errors[#host.handler_errors])
end

---Call it before an action that is meant to raise. What it returns answers for the one error that came out.
---@return fun(caught: any)
function ledger.expect_error()
  local lists = { host.handler_errors, failed_assertions }
  local known = { #lists[1], #lists[2] }
  return function(caught)
    for which, list in ipairs(lists) do
      for i = #list, known[which] + 1, -1 do
        if tells_of(caught, list[i]) then
          table.remove(list, i)
        end
      end
    end
  end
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
