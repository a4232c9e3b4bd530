#!/usr/bin/env bash
# Runs a copy of ./dev on a made-up machine, whose PATH holds only mocks and a few plain utilities.
# shellcheck disable=SC2016 # The mocks' bodies expand when they run.
set -euo pipefail

dev=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mock() {
  printf '#!/bin/sh\n%s\n' "$2" >"$machine/bin/$1"
  chmod +x "$machine/bin/$1"
}

# A library is absent while it has a line in the file `absent`. Calls that matter are written to `calls`.
new_machine() {
  machine=$scratch/$1
  mkdir -p "$machine"/{bin,project/build/{meson-logs,tests/bench}}
  cp "$dev" "$machine/project/dev"
  touch "$machine"/{absent,calls}
  for tool in bash awk cat dirname env grep rm; do
    ln -s "$(command -v $tool)" "$machine/bin/"
  done
  for tool in cc zip unzip msgfmt xvfb-run xauth xdotool parallel; do
    mock $tool true
  done
  mock id 'echo 0'
  mock uname 'echo Linux'
  mock pkg-config '! grep -qx -- "$1" "$MACHINE/absent"'
  mock ninja 'echo compiling'
  mock meson 'echo "meson $*" >>"$MACHINE/calls"; echo configuring; : >"$MACHINE/project/build/build.ninja"'
  mock ../project/build/sortie 'echo "sortie $# $*"'
  mock ../project/build/tests/bench/sortie-bench 'echo "row $* ${SORTIE_MOVINGAI##*/}"'
}

with_apt() {
  mock apt-get 'echo "apt-get $*" >>"$MACHINE/calls"; echo unpacking; : >"$MACHINE/absent"'
}

# Takes the expected exit status, then variables, `dev` and its arguments.
run() {
  local status=0 expected=$1
  shift
  env -i MACHINE="$machine" PATH="$machine/bin:$machine/project" "$@" >"$machine/out" 2>"$machine/err" || status=$?
  [ $status = "$expected" ] || { cat "$machine/err" && echo "$*: exit status $status" && false; }
}

has() {
  grep -qE -- "$2" "$machine/$1" || { cat "$machine/$1" && echo "$1 lacks: $2" && false; }
}

lacks() {
  ! grep -E -- "$2" "$machine/$1"
}

case_a_wrong_call_shows_the_usage() {
  run 2 dev biuld
  has err 'unknown command "biuld"'
  has err '^usage:'
  run 2 dev
  run 0 dev --help
  has out 'bench \[--json\]'
}

case_only_what_is_missing_and_needed_is_installed() {
  with_apt
  printf '%s\n' sdl2 expat cmocka libtcod >"$machine/absent"
  run 0 dev build
  has calls ' install .* libexpat1-dev libsdl2-dev$'
  lacks calls 'cmocka|tcod|jansson'
}

case_without_a_window_nothing_of_it_is_installed() {
  with_apt
  printf '%s\n' sdl2 SDL2_ttf SDL2_mixer fontconfig >"$machine/absent"
  run 0 SORTIE_SETUP=-Dwindow=false dev build
  has calls '^meson setup .* -Dwindow=false$'
  lacks calls apt-get
}

case_a_plain_user_installs_through_sudo() {
  with_apt
  mock id 'echo 1000'
  echo zlib >"$machine/absent"
  run 1 dev build
  has err 'as root: apt-get install zlib1g-dev'
  mock sudo 'echo "sudo $*" >>"$MACHINE/calls"; exec "$@"'
  run 0 dev build
  has calls '^sudo .* install .* zlib1g-dev$'
}

case_elsewhere_what_is_missing_is_named() {
  echo libutf8proc >"$machine/absent"
  rm "$machine/bin/xdotool"
  run 1 dev test
  has err 'missing.*: libutf8proc-dev xdotool$'
  lacks calls meson
}

case_a_failed_installation_is_reported() {
  mock apt-get false
  echo stb >"$machine/absent"
  run 1 dev build
  has err 'missing.*: libstb-dev$'
}

case_a_new_package_repeats_the_set_up() {
  echo libtcod >"$machine/absent"
  run 0 dev bench
  run 0 dev build
  lacks calls reconfigure
  : >"$machine/absent"
  run 0 dev bench
  has calls reconfigure
}

case_play_needs_a_display() {
  run 1 dev play
  has err 'no display'
  for command in sim run render; do
    has err "sortie $command"
  done
  run 0 DISPLAY=mock dev play 'my mod' --seed 3
  has out '^sortie 4 play my mod --seed 3$'
}

case_bench_prints_only_its_rows() {
  with_apt
  echo libtcod >"$machine/absent"
  mkdir -p "$machine/shared/movingai"
  run 0 dev bench --json
  has calls ' install .* libtcod-dev$'
  [ "$(cat "$machine/out")" = 'row --json movingai' ]
  run 0 SORTIE_MOVINGAI=/own dev bench
  has out ' own$'
}

case_test_ends_on_a_count() {
  mock meson '[ "$1" = test ] || exit 0; cat "$MACHINE/log" >"$3/meson-logs/testlog.json"; ! grep -q FAIL "$MACHINE/log"'
  local start='[ RUN      ] a\n' good='[ RUN      ] a\n[       OK ] a\n'
  printf '{"stdout": "%s", "result": "%s"}\n' "$good$good" OK '' OK '' SKIP >"$machine/log"
  run 0 dev test
  [ "$(tail -1 "$machine/out")" = '3 passed, 0 failed' ]
  printf '{"stdout": "%s", "result": "%s"}\n' "$good$start$start" FAIL '' TIMEOUT >>"$machine/log"
  run 1 dev test
  [ "$(tail -1 "$machine/out")" = '4 passed, 3 failed' ]
  : >"$machine/log"
  run 1 dev test
}

# It reports as cmocka does, and stops at the first failure.
for name in $(compgen -A function case_); do
  echo "[ RUN      ] ${name#case_}"
  new_machine "$name"
  "$name"
  echo "[       OK ] ${name#case_}"
done
