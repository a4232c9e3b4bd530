local LONG = ("folder/"):rep(20) .. "mod.lua"

local function starts(text, start)
  assert(text:sub(1, #start) == start, text)
end

local cases = {}

function cases.a_fault_has_a_place_and_a_traceback_of_lua_alone()
  local fault = call(
    chunk("mod.lua", "local function hit()\n  error('ouch')\nend\ntable.sort({ 1, 2 }, function() hit() end)")
  )
  starts(
    fault,
    [[
mod.lua:2: ouch
stack traceback:
	mod.lua:2: in function 'hit'
	mod.lua:4: in the function at line 4
	mod.lua:4: in main chunk]]
  )
  assert(not fault:find("[C]", 1, true))
end

function cases.long_file_names_are_whole()
  for _, text in ipairs {
    "error('x')",
    "local _ = 1 + {}",
    "string.rep()",
    "return nothing",
    "error(select(2, pcall(function() return #5 end)), 0)",
  } do
    local fault = call(chunk(LONG, text))
    starts(fault, LONG .. ":1: ")
    assert(not fault:find("...", 1, true), fault)
  end
  starts(select(2, pcall(chunk, LONG, "\nx = = 1")), LONG .. ":2: unexpected symbol")
end

function cases.any_error_value_is_described_at_its_line()
  for value, text in pairs {
    ["{}"] = "an error was raised with a table value",
    ["nil"] = "an error was raised with a nil value",
    ["42"] = "42",
    ["'bare', 0"] = "bare",
    ["{ message = 'told' }"] = "told",
    ["setmetatable({}, { __tostring = function() return 'own' end })"] = "own",
    ["setmetatable({}, { __tostring = error })"] = "an error was raised with a table value",
  } do
    starts(call(chunk("mod.lua", "\nerror(" .. value .. ")")), "mod.lua:2: " .. text)
  end
end

function cases.level_two_points_at_the_caller()
  local check = chunk("scripts/rules.lua", "error('bad unit', 2)")
  local mod = chunk("mod.lua", "local check = ...\n\ncheck()")
  starts(
    call(function()
      mod(check)
    end),
    "mod.lua:3: bad unit\n"
  )
end

function cases.a_fault_passed_on_is_unchanged()
  local fault = call(function()
    pass_on(function()
      pass_on(chunk("mod.lua", "error('deep')"))
    end)
  end)
  starts(fault, "mod.lua:1: deep\nstack traceback:\n\tmod.lua:1:")
  assert(select(2, fault:gsub("traceback", "")) == 1)
end

function cases.a_huge_message_leaves_room_for_the_traceback()
  has(call(chunk("mod.lua", "error(('x'):rep(100000))")), "\tmod.lua:1: in main chunk")
end

function cases.abandon_passes_every_pcall_and_stops_at_the_nearest_call()
  local ran = false
  local function run()
    ran = true
  end
  local fault = call(function()
    local _ <close> = setmetatable({}, { __close = run })
    xpcall(pcall, run, abandon)
    run()
  end)
  assert(fault == "" and not ran)
  assert(pcall(run) and ran)
end

return cases
