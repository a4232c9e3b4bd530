#!/usr/bin/env bash
# Who chooses the projection, and the options of `sortie render`. Takes the program.
set -euo pipefail
sortie=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "$*" >&2
  exit 1
}

# Takes the fields of a mod, its map and its level, and prints the checksum of the picture.
picture() {
  cat >mod.lua <<LUA
sortie.mod { name = "views", $1 }
local map = sortie.map { rows = { "..", ".." }, floors = { { x = 0, y = 0, z = 5 } }, $2 }
sortie.level "one" { map = map, $3 }
LUA
  "$sortie" render . -o out.png "${@:4}" && cksum <out.png
}

# Takes the value of the map's angle.
tiled_picture() {
  cat >map.tmx <<XML
<map orientation="isometric" width="2" height="1" tilewidth="52" tileheight="26">
 <properties><property name="projection_angle" value="$1"/></properties>
 <tileset firstgid="1" name="t" tilewidth="52" tileheight="26" tilecount="1" columns="1">
  <properties><property name="stand_in" type="bool" value="true"/></properties>
  <image source="t.png" width="52" height="26"/>
 </tileset>
 <layer width="2" height="1"><data encoding="csv">1,1</data></layer>
</map>
XML
  "$sortie" render map.tmx --sorted -o out.png && cksum <out.png
}

low='projection = { angle = 20 }'
high='projection = { angle = 70 }'
usual=$(picture '' '' '')
turned=$(picture "$low" '' '')
[[ $turned != "$usual" ]] || fail "the mod's projection changed nothing"
[[ $(picture "$high" "$low" '') == "$turned" ]] || fail "the map did not come before the mod"
[[ $(picture "$high" "$high" "$low") == "$turned" ]] || fail "the level did not come first"
[[ $(picture "$low" '' 'projection = {}') == "$usual" ]] || fail "the defaults are not the usual view"
[[ $(picture '' 'projection = { aspect = 0.5 }' '' 2>&1) == *'mod.lua:2:'*'from 1 to 4'* ]] || fail "a bad aspect passed"

turned=$(tiled_picture 20)
[[ $turned != "$(tiled_picture 45)" ]] || fail "the map's property changed nothing"
[[ $(tiled_picture 91 2>&1) == 'map.tmx:2:'*'from 0 to 90'* ]] || fail "a bad angle passed"

for option in --debug --storeys=1; do
  changed=$(picture '' '' '' "$option")
  [[ $changed != "$usual" ]] || fail "$option changed nothing"
done
[[ $(picture '' '' '' --storeys=2) == "$usual" ]] || fail "both storeys were not shown"
[[ $(picture '' '' '' --storeys=0 2>&1) == *'from 1 to 4'* ]] || fail "--storeys=0 passed"

[[ $(picture '' '' 'fog = true') == "$usual" ]] || fail "fog was drawn unasked"
changed=$(picture '' '' 'fog = true' --fog)
[[ $changed != "$usual" ]] || fail "--fog changed nothing"
