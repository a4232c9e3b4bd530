#!/usr/bin/env bash
# Makes the folder of stored files for a new save format. It takes the paths of `sortie` and `gather`.
set -euo pipefail
sortie=$(realpath "$1") gather=$(realpath "$2")
cd "$(dirname "$0")"

folder=format-$(sed -n 's/.*SAVE_FORMAT = \([0-9]*\).*/\1/p' ../../src/game/save.h)
mkdir "$folder"
cd "$folder"
for mod in ../../mods/{armory,chaos,keep,wilds} ../rarities; do
  "$sortie" pack "$mod" -o "$(basename "$mod").zip"
done
"$gather" {chaos,keep,wilds}.zip
"$sortie" run ../rarities/make.lua --mod rarities.zip
