-- The API as its LuaLS types declare it, so that a new function or field is fuzzed as soon as it is there.
local declared = { functions = {} }

local file = assert(io.open(arg[1]))
local text = file:read("a")
file:close()

local function entries(block, tag)
  local list = {}
  for name, optional, type in block:gmatch("@" .. tag .. " ([%l_]+)(%??) (%S+)") do
    list[#list + 1] = { name = name, optional = optional == "?", type = type }
  end
  return list
end

local function find(what, from)
  return text:find(what, from, true)
end

local at = 1
while find("\nfunction ", at) do
  local _, start = find("\nfunction ", at)
  local owner, name = text:match("^(%a+)[.:]([%l_]+)", start + 1)
  declared.functions[owner] = declared.functions[owner] or {}
  table.insert(declared.functions[owner], { name = name, from = at, to = start })
  at = start
end

function declared.parameters(declaration)
  declaration.parameters = declaration.parameters
    or entries(text:sub(declaration.from, declaration.to), "param")
  return declaration.parameters
end

local records = {}

function declared.fields(class)
  if not records[class] then
    local start = find("@class " .. class .. "\n") or find("@class " .. class .. " ")
    records[class] = start and entries(text:sub(start, (find("\n\n", start))), "field") or {}
  end
  return records[class]
end

return declared
