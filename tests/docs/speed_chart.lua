-- Prints the first table of docs/performance.md as a chart, so that the figures stand in one place.
-- luacheck: read globals io
local WIDTH, LEFT, RIGHT, TOP, ROW = 900, 400, 60, 56, 24
local LEAST, MOST = 0.25, 1000
local MET, MISSED, INK = "#2f7fc1", "#d9822b", "#24292f"

local function read_rows(path)
  local rows = {}
  for line in io.lines(path) do
    local job, ratio, target = line:match "^| ([^|]+) |.*| ([%d.]+) | ([%d.]+) |$"
    if job then
      rows[#rows + 1] = { job = job:gsub("`", ""), ratio = ratio, target = target }
    elseif #rows > 0 then
      break
    end
  end
  assert(#rows > 0, path .. " has no table of ratios and targets")
  return rows
end

local function x_of(ratio)
  return LEFT + (WIDTH - LEFT - RIGHT) * math.log(ratio / LEAST) / math.log(MOST / LEAST)
end

local function put(format, ...)
  print(format:format(...))
end

local function text(x, y, anchor, words)
  local escaped = words:gsub("[&<]", { ["&"] = "&amp;", ["<"] = "&lt;" })
  put('<text x="%.0f" y="%d" text-anchor="%s">%s</text>', x, y, anchor, escaped)
end

local function box(x, y, width, height, color)
  put('<rect x="%.0f" y="%d" width="%.0f" height="%d" fill="%s"/>', x, y, width, height, color)
end

local rows = read_rows(arg[1])
local bottom = TOP + ROW * #rows
put(
  '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="%s">',
  WIDTH,
  bottom + 12,
  INK
)
box(0, 0, WIDTH, bottom + 12, "#fff")
text(
  WIDTH / 2,
  20,
  "middle",
  "Times as fast as the peer. A tick marks the target, and a bar that falls short is orange."
)
for _, mark in ipairs { 1, 10, 100, 1000 } do
  box(x_of(mark), TOP - 6, 1, bottom - TOP + 6, "#d0d7de")
  text(x_of(mark), TOP - 11, "middle", mark .. "×")
end
for i, row in ipairs(rows) do
  local y, ratio, target = TOP + ROW * (i - 1), tonumber(row.ratio), tonumber(row.target)
  text(LEFT - 8, y + 16, "end", row.job)
  box(LEFT, y + 5, x_of(ratio) - LEFT, 14, ratio >= target and MET or MISSED)
  box(x_of(target) - 1, y + 2, 2, 20, INK)
  text(x_of(math.max(ratio, target)) + 6, y + 16, "start", row.ratio)
end
put "</svg>"
