-- The tactician against `seek` and against itself. For a longer run: sortie run strength.lua FIRST_SEED LAST_SEED
local matches = require "matches"

local first, last = math.tointeger(tonumber(arg[1] or 5001)), math.tointeger(tonumber(arg[2] or 5048))

local function share(tally, result)
  return 100 * tally[result] / (tally.won + tally.lost + tally.drawn)
end

for _, setup in ipairs { "stock", "fixed", "open ground" } do
  for side, tally in ipairs(matches.play(setup, first, last, "tactician", "seek")) do
    print(("%s, side %d: beats seek in %.1f%%"):format(setup, side, share(tally, "won")))
    assert(share(tally, "won") >= 80)
  end
  local tallies = matches.play(setup, first, (first + last) // 2, "tactician", "tactician")
  local drawn = (share(tallies[1], "drawn") + share(tallies[2], "drawn")) / 2
  print(("%s: two tacticians draw %.1f%%"):format(setup, drawn))
  assert(drawn < 5)
end
