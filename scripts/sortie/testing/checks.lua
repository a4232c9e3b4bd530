-- What each assertion checks. A check returns whether it holds and, for a failure either way, what was
-- expected and what was found.
local ledger = require "sortie.testing.ledger"
local values = require "sortie.testing.values"

local show = values.show

---@class sortie.testing.Check
---@field needs integer How many arguments it must be given.
---@field provokes boolean? It calls a function that is meant to raise.
---@field message_at integer Which argument is the test's own message.
---@field holds fun(...): boolean, any Also returns what it found, for `explain`.
---@field explain fun(found: any, ...): string, string What was expected, and what came.

---@type table<string, sortie.testing.Check>
local checks = {}

---@param found any
---@param expected any
---@param actual any
---@return string, string
local function explain_unequal(found, expected, actual)
  local lines = { show(actual) }
  if type(expected) == "string" and type(actual) == "string" and expected ~= actual then
    lines[2] = values.text_difference(expected, actual)
  elseif type(expected) == "table" and type(actual) == "table" and expected ~= actual then
    local differences = found or values.differences(expected, actual)
    table.move(differences, 1, #differences, 2, lines)
    if #differences == 0 and not found then
      lines[2] = "these are two tables with the same content; assert.are.same compares that"
    end
  end
  return show(expected), table.concat(lines, "\n")
end

checks.equal = {
  needs = 2,
  message_at = 3,
  holds = function(expected, actual)
    return expected == actual
  end,
  explain = explain_unequal,
}

checks.same = {
  needs = 2,
  message_at = 3,
  holds = function(expected, actual)
    local differences = values.differences(expected, actual)
    return #differences == 0, differences
  end,
  explain = explain_unequal,
}

checks.near = {
  needs = 3,
  message_at = 4,
  holds = function(expected, actual, tolerance)
    if type(expected) ~= "number" or type(actual) ~= "number" or type(tolerance) ~= "number" then
      ledger.fail(
        ("near takes three numbers, but got %s, %s and %s"):format(
          show(expected),
          show(actual),
          show(tolerance)
        )
      )
    end
    return actual >= expected - tolerance and actual <= expected + tolerance
  end,
  explain = function(_, expected, actual, tolerance)
    return ("within %s of %s"):format(tolerance, expected), show(actual)
  end,
}

---@param name string
---@param wording string
---@param holds fun(value: any): boolean
local function check_one(name, wording, holds)
  checks[name] = {
    needs = 1,
    message_at = 2,
    holds = holds,
    explain = function(_, value)
      return wording, show(value)
    end,
  }
end

for _, constant in ipairs { true, false } do
  check_one(tostring(constant), tostring(constant), function(value)
    return value == constant
  end)
  check_one(
    constant and "truthy" or "falsy",
    constant and "a truthy value" or "a falsy value",
    function(value)
      return not value ~= constant
    end
  )
end

for _, name in ipairs { "nil", "boolean", "number", "string", "table", "function", "userdata" } do
  check_one(name, name == "nil" and name or "a " .. name, function(value)
    return type(value) == name
  end)
end

---@param pattern any
---@param text string
---@param init any
---@param plain any
---@return boolean
local function finds(pattern, text, init, plain)
  if type(pattern) ~= "string" then
    ledger.fail("the pattern must be a string, but is " .. show(pattern))
  end
  return text:find(pattern, math.type(init) and init or 1, plain == true) ~= nil
end

checks.matches = {
  needs = 2,
  message_at = 5,
  holds = function(pattern, text, init, plain)
    if type(text) ~= "string" and type(text) ~= "number" then
      ledger.fail(("expected a string to match with %s, but got %s"):format(show(pattern), show(text)))
    end
    return finds(pattern, tostring(text), init, plain)
  end,
  explain = function(_, pattern, text)
    return "a match for " .. show(pattern), show(text)
  end,
}

---@param action any
---@return boolean raised
---@return any error Without its traceback.
local function provoke(action)
  if type(action) ~= "function" then
    ledger.fail("expected a function to call, but got " .. show(action))
  end
  local ok, caught = pcall(action)
  if type(caught) == "string" then
    caught = caught:gsub("\nstack traceback:.*", "")
  end
  return not ok, not ok and caught or nil
end

---@param message string
---@return string
local function without_place(message)
  return (message:gsub("^[^\n]-:%d+: ", "", 1))
end

---@param caught any
---@return string
local function show_error(caught)
  return caught == nil and "no error" or "the error " .. show(caught)
end

local SLIPS =
  { 'undefined global "', 'a game has no field "', "call this with a colon", "attempt to %l+ a nil value %(" }

---@param message string
---@return boolean
local function is_slip(message)
  for _, slip in ipairs(SLIPS) do
    if without_place(message):find("^" .. slip) then
      return true
    end
  end
  return false
end

checks.error = {
  provokes = true,
  needs = 1,
  message_at = 3,
  holds = function(action, expected)
    local raised, caught = provoke(action)
    if expected == nil then
      -- A slip of the keys in the test itself is an error too, but never the one that it was written for.
      if type(caught) == "string" and is_slip(caught) and not ledger.is_from_handler(caught) then
        ledger.fail(without_place(caught))
      end
      return raised, caught
    elseif type(expected) == "string" and type(caught) == "string" then
      return caught == expected or without_place(caught) == expected, caught
    elseif type(expected) == "string" and type(caught) == "table" then
      return tostring(caught) == expected, caught
    end
    return raised and #values.differences(expected, caught) == 0, caught
  end,
  explain = function(caught, _, expected)
    return expected == nil and "an error" or show_error(expected), show_error(caught)
  end,
}

checks.error_matches = {
  provokes = true,
  needs = 2,
  message_at = 5,
  holds = function(action, pattern, init, plain)
    local raised, caught = provoke(action)
    local text = tostring(caught)
    return raised and (finds(pattern, without_place(text), init, plain) or finds(pattern, text, init, plain)),
      caught
  end,
  explain = function(caught, _, pattern)
    return "an error that matches " .. show(pattern), show_error(caught)
  end,
}

checks.equals, checks.match, checks.errors = checks.equal, checks.matches, checks.error
checks.matches_error, checks.match_error, checks.error_match =
  checks.error_matches, checks.error_matches, checks.error_matches

return checks
