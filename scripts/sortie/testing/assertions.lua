-- `assert`, in luassert's manner: words joined by dots or underscores, of which the last names a check and
-- each `not` or `no` turns it round.
local checks = require "sortie.testing.checks"
local host = require "sortie.testing.host"
local ledger = require "sortie.testing.ledger"

local NEGATES = { is = false, are = false, has = false, was = false, does = false, ["not"] = true, no = true }

---@param name string
---@param negated boolean
---@param owner table What it is a field of.
---@return function
local function assertion(name, negated, owner)
  local check = checks[name]
  return function(...)
    if select("#", ...) < check.needs then
      ledger.fail(
        ("the assertion `%s` needs %d argument%s"):format(name, check.needs, check.needs > 1 and "s" or "")
      )
    end
    ledger.assertions = ledger.assertions + 1
    local answer_for = check.provokes and not negated and ledger.expect_error()
    if rawequal(..., owner) then
      ledger.fail "an assertion is called with a dot, not a colon"
    end
    -- "No error" means none at all. Otherwise a message given here would be read as the only one ruled out.
    local holds, found
    if negated and check == checks.error then
      holds, found = check.holds((...))
    else
      holds, found = check.holds(...)
    end
    if holds == negated then
      local arguments = { ... }
      local message = arguments[check.message_at]
      if negated and check == checks.error then
        message, arguments[2] = message or arguments[2], nil
      end
      local expected, actual = check.explain(found, table.unpack(arguments, 1, select("#", ...)))
      local heading = type(message) == "string" and message .. ": " or ""
      ledger.fail(
        ("%sexpected %s%s, but got %s"):format(heading, negated and "anything but " or "", expected, actual)
      )
    end
    if answer_for then
      answer_for(found)
      return found
    end
    return ...
  end
end

---@param negated boolean
---@return table
local function chain(negated)
  return setmetatable({}, {
    __index = function(links, key)
      local rest, turned = tostring(key):lower(), negated
      while not checks[rest] and rest ~= "" do
        local word, after = rest:match "^([^_]*)_?(.*)"
        if NEGATES[word] == nil then
          ledger.fail(host.unknown_name("assertion", rest, checks))
        end
        rest, turned = after, turned ~= NEGATES[word]
      end
      links[key] = rest == "" and chain(turned) or assertion(rest, turned, links)
      return links[key]
    end,
    __call = function()
      ledger.fail "this names no assertion; write one such as assert.is_true(value) or assert.are.equal(a, b)"
    end,
  })
end

local root = chain(false)

getmetatable(root).__call = function(_, ...)
  local value, message = ...
  ledger.assertions = ledger.assertions + 1
  if value then
    return ...
  elseif message ~= nil and type(message) ~= "string" then
    error(message)
  end
  ledger.fail(message or "assertion failed!")
end

---Compares the game as the window would draw it with tests/pictures/NAME.png.
---@param name string
---@param game sortie.Game
---@param options? { tolerance: integer? }
function root.picture(name, game, options)
  local tolerance = options and options.tolerance or 0
  if type(name) ~= "string" or math.type(tolerance) ~= "integer" or tolerance < 0 or tolerance > 254 then
    ledger.fail "assert.picture takes a name, a game, and perhaps { tolerance = 0 to 254 }"
  end
  ledger.assertions = ledger.assertions + 1
  local difference = host.check_picture(game, name, tolerance)
  if difference then
    ledger.fail(difference)
  end
end

return root
