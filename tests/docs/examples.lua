-- Runs the examples of a Markdown page through the real program.
--
--   sortie run examples.lua PAGE SCRATCH_FOLDER        with `sortie` on the PATH
--
-- A block's opening fence says what it is:
--   lua PATH, json PATH  That file.
--   diff PATH            A change to that file. Its old lines must be there exactly once.
--   console              Commands after `$ `, each with all that it prints. `...` stands for any text on a line.
--   lua                  With `sortie.mod`, a whole mod, which is also played. With `sortie.start` or `-->`, a script
--                        for the page's mod, whose `-->` comments are all that it prints. Else more of that mod.
--   lua test             A recipe's test. The page's mod must pass it and a soak, and then goes back to what it was
--                        at the first `##` heading, so that no recipe leans on another.
-- At each heading, every mod that has changed must check clean, unless a console block has checked it since.
-- luacheck: read globals io os

local page, scratch = arg[1], arg[2]
local PAGE_MOD = "example/mod.lua"

local unchecked, preamble = {}, nil
local line_number, examples = 0, 0

local function fail(message)
  io.stderr:write(("%s:%d: %s\n"):format(page, line_number, message))
  os.exit(1)
end

---@return string output Both streams.
---@return boolean? succeeded
local function shell(command)
  local pipe = assert(io.popen(("cd '%s' && { %s\n} 2>&1"):format(scratch, command)))
  return pipe:read("a"), pipe:close()
end

---A command may fail only where the page shows it reporting a `file:line:` or a `file:`.
local function expect(command, wanted)
  local output, succeeded = shell(command)
  local pattern = wanted:gsub("%p", "%%%0"):gsub("%%%.%%%.%%%.", "[^\n]*")
  if not output:find("^" .. pattern .. "$") or not (succeeded or wanted:find("^%S+%.%a+:")) then
    fail(("`%s` printed\n%s\nbut should succeed or fail with\n%s"):format(command, output, wanted))
  end
end

---@return string? text Nil if there is no such file.
local function read(path)
  local file <close> = io.open(scratch .. "/" .. path)
  return file and file:read("a")
end

local function write(path, text)
  local folder = path:match("^(.*)/")
  if folder then
    expect("mkdir -p " .. folder, "")
    unchecked[folder:match("^[^/]+")] = true
  end
  local file = assert(io.open(scratch .. "/" .. path, "w"))
  assert(file:write(text))
  assert(file:close())
end

local function check_mods()
  for mod in pairs(unchecked) do
    expect("sortie check " .. mod, "")
  end
  unchecked = {}
end

local function patch(path, diff)
  local old, new = "", ""
  for mark, line in diff:gsub("\n\n", "\n \n"):gmatch("(.)(.-\n)") do
    old = mark == "+" and old or old .. line
    new = mark == "-" and new or new .. line
  end
  local text = read(path) or ""
  local first, last = text:find(old, 1, true)
  if not first or text:find(old, first + 1, true) then
    fail(("%s does not have exactly one\n%s"):format(path, old))
  end
  write(path, text:sub(1, first - 1) .. new .. text:sub(last + 1))
end

local function run_console(text)
  if not text:find("^%$ ") then
    fail("a console block starts with `$ `")
  end
  for step in text:gsub("%f[^\n%z]%$ ", "\1"):gmatch("[^\1]+") do
    local command, wanted = step:match("^(.-)\n(.*)$")
    expect(command, wanted)
    unchecked[command:match("^sortie check ([%w_]+)$") or ""] = nil
  end
end

local function run_lua(text)
  if text:find("sortie%.mod%f[%W]") then
    write("whole/mod.lua", text)
    expect("sortie sim whole --seeds 1..3 >/dev/null", "")
  elseif text:find("sortie.start", 1, true) or text:find("-->", 1, true) then
    local wanted = ""
    for line in text:gmatch("%-%-> (.-\n)") do
      wanted = wanted .. line
    end
    write("script.lua", text)
    local mod = read(PAGE_MOD) and " --mod example" or ""
    expect("sortie run script.lua" .. mod .. " >printed && tr '\t' ' ' <printed", wanted)
  else
    write(PAGE_MOD, (read(PAGE_MOD) or 'sortie.mod { name = "example" }\n') .. text)
  end
end

local function run_recipe(test)
  write("example/tests/recipe_test.lua", test)
  check_mods()
  for _, command in ipairs { "test example", "soak example --seeds 1..2 --commands 40" } do
    expect("sortie " .. command .. " >printed || { cat printed; false; }", "")
  end
  write(PAGE_MOD, preamble)
  unchecked = {}
end

local function run_block(language, path, text)
  if language == "console" then
    run_console(text)
  elseif language == "diff" then
    patch(path, text)
  elseif language ~= "lua" and language ~= "json" and language ~= "po" then
    return
  elseif path == "test" then
    run_recipe(text)
  elseif path ~= "" then
    write(path, text)
  elseif language == "lua" then
    run_lua(text)
  else
    fail("name the file after ```json, and load it from a mod")
  end
  examples = examples + 1
end

local fence, block
for line in io.lines(page) do
  line_number = line_number + 1
  if fence and line == "```" then
    local language, path = fence:match("^(%S*)%s*(.*)$")
    run_block(language, path, block)
    fence = nil
  elseif fence then
    block = block .. line .. "\n"
  elseif line:find("^```") then
    fence, block = line:sub(4), ""
  elseif line:find("^#") then
    check_mods()
    preamble = preamble or line:find("^##") and read(PAGE_MOD)
  end
end
check_mods()
if fence or examples == 0 then
  fail(fence and "a block is not closed" or "the page has no examples")
end
