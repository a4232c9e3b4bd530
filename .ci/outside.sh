#!/usr/bin/env bash
# Uses Sortie as a user who is not root, away from this checkout: from the package, from a moved copy of that, and
# from a clone. It needs root, and takes the path of the package, which it installs and then removes.
set -euo pipefail
deb=$1
cd "$(dirname "$0")/.."
home=$(mktemp -d --suffix=' Zoë à la')
trap 'dpkg --remove sortie &>/dev/null; rm -rf "$home"' EXIT

as_user() {
  setpriv --reuid=nobody --regid=nogroup --clear-groups \
    env -i --chdir="$home" HOME="$home" PATH=/usr/bin:/bin "$@"
}

# Takes the program, and the folder where it must find its data.
use() {
  local sortie=$1 mod="mon jeu é" simulated played
  echo "using $sortie"
  rm -rf "${home:?}/$mod"
  as_user "$sortie" new "$mod" >/dev/null
  grep -qF "\"$2/scripts\"" "$home/$mod/.luarc.json"
  as_user "$sortie" pack "$mod" -o "$mod.zip"
  as_user "$sortie" test "$mod.zip" | tail -n 1
  simulated=$(as_user "$sortie" sim --seeds 3..3 --json | grep -o '"hash": *"[0-9a-f]*' | grep -o '[0-9a-f]*$')
  played=$(as_user SDL_VIDEODRIVER=dummy "$sortie" play --seed 3 --autoplay)
  grep -F "$simulated" <<<"$played"
}

DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$deb" desktop-file-utils groff-base >/dev/null
git init --quiet --bare "$home/origin.git"
git --git-dir="$home/origin.git" --work-tree=. add --all
git --git-dir="$home/origin.git" --work-tree=. -c user.name=ci -c user.email=ci@invalid commit --quiet --message=tree
dpkg-deb --extract "$deb" "$home/moved"
chown -R nobody:nogroup "$home"

use /usr/bin/sortie /usr/share/sortie
desktop-file-validate /usr/share/applications/sortie.desktop
warnings=$(gunzip <"$home/moved/usr/share/man/man6/sortie.6.gz" | groff -man -ww -z -k 2>&1)
[ -z "$warnings" ] || { echo "$warnings" && exit 1; }

# In a real window: it is there once xdotool finds it, and closes cleanly when told to.
as_user xvfb-run -a bash -ec 'sortie play & timeout 60 xdotool search --sync --class sortie; kill $!; wait $!'
dpkg --remove sortie >/dev/null

use "$home/moved/usr/bin/sortie" "$home/moved/usr/share/sortie"

as_user git clone --quiet "file://$home/origin.git" clone
as_user SORTIE_SETUP='-Doptimization=0 -Ddebug=false' clone/dev build sortie >"$home/log" 2>&1 || { tail -n 40 "$home/log" && exit 1; }
use "$home/clone/build/sortie" "$home/clone"
