-- Checks that each relative link in some Markdown pages leads to a file that is installed with them, and to a heading
-- if it names one.
--
--   sortie run links.lua PAGE...
-- luacheck: read globals io os

---The lines of a page, with those of code blocks left blank.
local function prose(path)
  local lines, in_block = {}, false
  for line in io.lines(path) do
    in_block = in_block ~= (line:find("^%s*```") ~= nil)
    lines[#lines + 1] = in_block and "" or line
  end
  return lines
end

local function has_heading(path, anchor)
  for _, line in ipairs(prose(path)) do
    local title = line:match("^#+ (.*)")
    if title and title:lower():gsub("[^%w _-]", ""):gsub(" ", "-") == anchor then
      return true
    end
  end
  return false
end

local INSTALLED = { "assets/", "data/", "docs/", "scripts/", "README.md", "CONTRIBUTING.md", "LICENSE" }

local function is_installed(path)
  local from_top = path:gsub("^%./", ""):gsub("^docs/%.%./", "")
  for _, start in ipairs(INSTALLED) do
    if from_top:sub(1, #start) == start then
      return true
    end
  end
  return false
end

local function leads_somewhere(page, link)
  local name, anchor = link:match("^([^#]*)#?(.*)$")
  local path = name == "" and page or (page:match("^.*/") or "") .. name
  local file = io.open(path)
  return file and file:close() and is_installed(path) and (anchor == "" or has_heading(path, anchor))
end

local sound = true
for _, page in ipairs(arg) do
  for number, line in ipairs(prose(page)) do
    for link in line:gsub("`.-`", ""):gmatch("%]%((.-)%)") do
      if not link:find("^%a+:") and not leads_somewhere(page, link) then
        io.stderr:write(("%s:%d: the link to %s leads nowhere in an install\n"):format(page, number, link))
        sound = false
      end
    end
  end
end
os.exit(sound)
