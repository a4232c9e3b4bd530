local function frozen_mod(text)
  return freeze(chunk("mod.lua", text)())
end

local cases = {}

function cases.every_kind_of_write_raises_at_its_line()
  for write, named in pairs {
    ["t.hp = 2"] = '"hp"',
    ["t.new = 2"] = '"new"',
    ["t[1] = nil"] = "[1]",
    ["t.inner.deep = 1"] = '"deep"',
    ["rawset(t, 'hp', 2)"] = '"hp"',
    ["setmetatable(t, {})"] = "a metatable",
    ["table.insert(t, 4)"] = "[4]",
    ["table.remove(t)"] = "[3]",
    ["table.sort(t)"] = "[1]",
    ["table.move({ 9 }, 1, 1, 2, t)"] = "[2]",
    ["getmetatable(t).__index = t"] = '"__index"',
    ["count = 1"] = '"count"',
    ["math.pi = 3"] = '"pi"',
  } do
    local mod = frozen_mod(
      "local t = setmetatable({ 3, 2, 1, hp = 1, inner = {} }, { __index = {} })\nreturn { t, function()\n"
        .. write
        .. "\nend }"
    )
    has(call(mod[2]), "mod.lua:3: cannot set " .. named, "game.vars", "sortie.cache()")
    assert(table.concat(mod[1]) == "321" and mod[1].hp == 1)
  end
end

function cases.keys_freeze_and_cycles_end()
  local key, ring = {}, {}
  ring[key], ring.self = true, ring
  assert(freeze(ring) == ring and ring.self == ring and ring[key])
  assert(not pcall(rawset, key, 1, 1))
end

function cases.a_long_chain_takes_no_stack()
  local last = {}
  local first = last
  for _ = 1, 50000 do
    first = { first }
  end
  freeze(first)
  assert(not pcall(rawset, last, 1, 1))
end

function cases.live_objects_keep_a_class_that_freezes()
  local class = { kind = "orc", __call = rawlen }
  class.__index = class
  local before = setmetatable({ 1 }, class)
  freeze(class)
  for _, unit in ipairs { before, setmetatable({ 1 }, class) } do
    unit[2] = 2
    assert(unit.kind == "orc" and unit() == 2 and getmetatable(unit) == class)
    freeze(freeze(unit))
    assert(unit.kind == "orc" and unit() == 2 and getmetatable(unit) == class)
  end
end

function cases.a_frozen_class_outlives_its_name()
  local unit = setmetatable({}, freeze { kind = "orc" })
  for _ = 1, 200 do
    local _ = ("x"):rep(10000)
  end
  assert(getmetatable(unit).kind == "orc")
end

function cases.caches_stay_writable_and_empty_together()
  local mod = freeze { memo = cache(), raw = cache(), list = cache() }
  for _ = 1, 2 do
    mod.memo.x = {}
    rawset(mod.raw, "y", 2)
    table.insert(mod.list, 3)
    freeze { mod.memo }
    mod.memo.x.z = 1
    assert(mod.raw.y == 2 and #mod.list == 1)
    clear_caches()
    assert(not next(mod.memo) and not next(mod.raw) and not next(mod.list))
  end
end

function cases.an_assigned_capture_is_named_and_put_back()
  local mod = frozen_mod([[
    local spared, kills = 5, 0
    return {
      read = function() return kills end,
      count = function() kills = kills + spared end,
    }]])
  assert(not check_captures())
  mod.count()
  assert(mod.read() == 5)
  has(check_captures(), 'mod.lua:4: this function assigns "kills"', "game.vars")
  assert(mod.read() == 0 and not check_captures())
end

function cases.an_assignment_in_a_nested_function_counts()
  local mod = frozen_mod([[
    local a, b, c = "a string that is longer than forty bytes, as constants go", 1.5, 1 << 40
    return function()
      local own = a
      local function inner() own = c * 2.5; return function() b = own .. "a string that is longer than forty bytes, too" end end
      inner()()
    end]])
  mod()
  has(check_captures(), "mod.lua:2:", '"b"')
end

function cases.every_changed_capture_is_put_back()
  local swap = frozen_mod("local a, b = 1, 2; return function() a, b = b, a; return a, b end")
  for _ = 1, 2 do
    assert(table.concat { swap() } == "21")
    has(check_captures(), '"a"')
  end
end

function cases.only_a_real_change_is_an_error()
  for _, row in ipairs {
    { 1, 1, false },
    { 0 / 0, 0 / 0, false },
    { 1, 1.0, true },
    { 0.0, -0.0, true },
    { nil, false, true },
  } do
    freeze(chunk("mod.lua", "local x = ...; return function(y) x = y end")(row[1]))(row[2])
    assert((check_captures() ~= nil) == row[3])
  end
end

function cases.variables_made_after_freezing_are_free()
  local counter = frozen_mod("return function() local n = 0; return function() n = n + 1; return n end end")()
  assert(counter() == 1 and not check_captures() and counter() == 2)
end

function cases.the_earliest_assigning_function_is_named()
  local mod =
    frozen_mod("local n = 0\nlocal function a() n = 1 end\nlocal function b() n = 2 end\nreturn { b, a }")
  freeze(mod[1])()
  has(check_captures(), "mod.lua:2:")
end

return cases
