#!/usr/bin/env bash
# Remakes the manual's pictures that need no window. It takes the path of `sortie`, and needs ffmpeg.
set -euo pipefail
sortie=$(realpath "$1")
cd "$(dirname "$0")/.."
mod=$(mktemp -d)
trap 'rm -r "$mod"' EXIT

cat >"$mod/mod.lua" <<'END'
sortie.mod { name = "house" }
local on_foot = { costs = { grass = 1, stone = 1, wood = 1, stairs = 1 }, jump = 2 }
sortie.unit "knight" { sprite = "knight", mobility = on_foot }
sortie.unit "archer" { sprite = "archer", mobility = on_foot }

local floors, walls = {}, {}
local function wall(x, y, z, side, kind)
  table.insert(walls, { x = x, y = y, z = z, side = side, kind = kind })
end
for y = 1, 4 do
  for x = 1, 5 do
    local upper = x <= 3 and "tall" or "low"
    table.insert(floors, { x = x, y = y, z = 6, terrain = "wood" })
    if x <= 3 then
      table.insert(floors, { x = x, y = y, z = 12, terrain = "roof" })
    end
    if y == 1 or y == 4 then
      local side = y == 1 and "north" or "south"
      wall(x, y, 6, side, x == 2 and "window" or upper)
      if x ~= 3 or y == 1 then
        wall(x, y, 0, side, x == 2 and "window" or "tall")
      end
    end
  end
  wall(1, y, 0, "west", "tall")
  wall(1, y, 6, "west", "tall")
  wall(5, y, 0, "east", "tall")
end
local map = {
  rows = { ".........", ".sssss=..", ".sssss=.T", ".sssss=..", ".sssss=..", ".........", "....~~...", ".b..~~~.." },
  heights = { "000000000", "000000600", "000000400", "000000300", "000000100", "000000000", "000000000", "000000000" },
  legend = {
    s = { terrain = "stone" },
    ["="] = { terrain = "stairs" },
    T = { model = "tree", solid = true },
    b = { model = "bush", solid = true },
  },
  floors = floors,
  walls = walls,
}

local function level(name, y, projection)
  sortie.level(name, {
    map = map,
    projection = projection,
    units = {
      { type = "knight", team = "player", at = { x = 3, y = y } },
      { type = "archer", team = "enemy", at = { x = 5, y = 2, z = 6 } },
      { type = "knight", team = "enemy", at = { x = 7, y = 5 } },
    },
  })
end
level("outside", 6)
level("inside", 3)
level("above", 6, { angle = 0, aspect = 1, step = 3 })
level("turned", 6, { angle = 25, aspect = 1.6 })
END

# Takes the picture's name, and the two levels to set side by side in it.
pair() {
  "$sortie" render "$mod" --level "$2" -o "$mod/left.png"
  "$sortie" render "$mod" --level "$3" -o "$mod/right.png"
  ffmpeg -loglevel error -y -i "$mod/left.png" -i "$mod/right.png" -filter_complex \
    'xstack=layout=0_0|w0_0:fill=0x484062,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "docs/images/$1.png"
}

pair storeys outside inside
pair projections above turned
"$sortie" render data/examples/hut -o docs/images/tiled-game.png
