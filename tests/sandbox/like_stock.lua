-- Runs both in the sandbox and in a stock state, where `freeze` does nothing. The two logs must be equal.
local log, seed = {}, 1

local function pick(list)
  seed = (seed * 1103515245 + 12345) % (1 << 31)
  return list[(seed >> 8) % #list + 1]
end

local function joined(parts, most)
  local text = ""
  for _ = 1, most do
    text = text .. pick { pick(parts), pick(parts), "" }
  end
  return text
end

-- Lua's releases word their errors differently, so only the fact of one is logged.
local function note(label, succeeded, ...)
  local line = { label, tostring(succeeded) }
  for i = 1, succeeded and select("#", ...) or 0 do
    local value = select(i, ...)
    line[#line + 1] = type(value) == "table" and "table" or ("%q"):format(value)
  end
  log[#log + 1] = table.concat(line, " ")
end

local function all_matches(...)
  local found = {}
  for first, second in string.gmatch(...) do
    found[#found + 1] = first .. "," .. tostring(second)
  end
  return table.concat(found, ";")
end

-- stylua: ignore
local PATTERN_PARTS = {
  "a", "b", "a", ".", ".", "%a", "%d", "%S", "%w", "%p", "%U", "%z", "%.", "%", "*", "+", "-", "?", "*", "+", "-",
  "(", ")", "(.)", "(a*)", "(%w+)", "()", "^", "$", "[ab]", "[^a]", "[a-c1]", "[]]", "[^]a]", "[%d%]]", "[a-]",
  "[a-%d]", "[", "]", "%b()", "%baa", "%b", "%f[%w]", "%f[^a]", "%f", "%1", "%2", "%0", "\0", "\200",
}
local SUBJECT_PARTS = { "a", "a", "b", "ab", "c", "1", " ", "(", ")", "]", "-", ".", "A", "^", "\0", "\200" }
local REPLACEMENTS =
  { "x", "", "%0%0", "<%1>", "%2", "%%", "%", "%x", 7, { a = "T", b = false, c = {} }, string.upper }
local PLACES = { 1, 1, 1, 0, 2, 3, 4, 5, -1, -3, 20, -20, math.mininteger, math.maxinteger }

for _ = 1, 15000 do
  local subject, pattern, place = joined(SUBJECT_PARTS, 10), joined(PATTERN_PARTS, 5), pick(PLACES)
  local label = ("%q %q %d"):format(subject, pattern, place)
  note("find " .. label, pcall(string.find, subject, pattern, place, pick { false, false, true }))
  note("match " .. label, pcall(string.match, subject, pattern, place))
  note("gmatch " .. label, pcall(all_matches, subject, pattern, place))
  note("gsub " .. label, pcall(string.gsub, subject, pattern, pick(REPLACEMENTS), pick { 99, 99, 2, 0 }))
end
note("deep", pcall(string.match, ("a"):rep(300), ("a?"):rep(300)))
note("many", pcall(string.match, ("a"):rep(40), ("(a)"):rep(33)))

local SMALL = { -1, 0, 1, 2, 3, 4, 5, 6 }
for _ = 1, 3000 do
  local list = { table.unpack({ 4, 2, 3, 1 }, 1, pick { 0, 1, 3, 4 }) }
  local a, b, c = pick(SMALL), pick(SMALL), pick(SMALL)
  local step = pick {
    { "insert", 9 },
    { "insert", a, 9 },
    { "insert", a, b, c },
    { "remove" },
    { "remove", a },
    { "move", a, b, c },
    { "concat", "-", a, b },
    { "concat" },
    { "unpack", a, b },
    { "sort" },
    { "sort", math.ult },
  }
  note(step[1], pcall(table[step[1]], list, table.unpack(step, 2)))
  note("left", true, table.unpack(list, -1, 14))
  note("rep", pcall(string.rep, pick { "", "ab" }, a, pick { "", "," }))
end
note("format", pcall(string.format, "%5.1f|%-4s|%%|%q|%s|%03d", 1.25, true, "a\n", 1e100, 7))
note("format", pcall(string.format, "%s %"))
note("utf8", true, utf8.len("héé"), utf8.offset("héé", 3), utf8.char(233), utf8.codepoint("hé", 1, -1))

local Base = { greeting = "hi" }
Base.__index = Base
local Vector = setmetatable({}, Base)
Vector.__index = Vector
function Vector.new(x)
  return setmetatable({ x = x }, Vector)
end
function Vector.__add(a, b)
  return Vector.new(a.x + b.x)
end
function Vector.__eq(a, b)
  return a.x == b.x
end
function Vector.__lt(a, b)
  return a.x < b.x
end
function Vector:__call(n)
  return self.x * n
end
function Vector:__tostring()
  return "v" .. self.x
end
function Vector:__len()
  return self.x
end

local one, list, holes = Vector.new(1), { "a", "b", "c", flag = false }, { 1, nil, 3 }
local computed = setmetatable({ own = 1 }, { __index = rawequal, __metatable = "hidden" })
freeze { one, list, holes, computed }
local two = one + one
note("class", true, tostring(two), one(5), two(5), #one, #two, one < two, one == Vector.new(1), one.greeting)
note(
  "metatable",
  true,
  getmetatable(one) == Vector,
  getmetatable(two) == Vector,
  getmetatable(Vector) == Base
)
note(
  "metatable",
  true,
  getmetatable(list),
  getmetatable(computed),
  computed.own,
  computed.other,
  computed[computed]
)
note("raw", true, rawget(one, "x"), rawget(one, "new"), rawlen(list), rawlen(one), rawget(list, "flag"))
note(
  "list",
  true,
  #list,
  #holes,
  list[4],
  table.concat(list, ","),
  select("#", table.unpack(holes)),
  next(one)
)
note("copy", true, ("$flag"):gsub("%$(%w+)", list), table.unpack(table.move(list, 1, 3, 1, {})))
for i, value in ipairs(list) do
  note("ipairs", true, i, value)
end

return log
