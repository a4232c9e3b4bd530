#!/usr/bin/env bash
# `sortie play` from the command line. Takes the program and the test mod.
set -euo pipefail
sortie=$1
mod=$2
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -r "$XDG_DATA_HOME"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

# Takes a seed, then what names the battle.
expect_the_battle_of_sim() {
  local row shown
  row=$("$sortie" sim "${@:2}" --seeds "$1" --json)
  shown=$("$sortie" play "${@:2}" --seed "$1" --autoplay)
  [[ $shown =~ winner\ ([a-z]+)\;\ hash\ ([0-9a-f]{16})$ ]] || fail "autoplay printed: $shown"
  [[ $row == *"\"winner\":\"${BASH_REMATCH[1]}\""*"\"hash\":\"${BASH_REMATCH[2]}\""* ]] ||
    fail "autoplay gave $shown, but sim gave $row"
}

# Takes the exit status and a part of the message, then the arguments.
expect_refusal() {
  local status=0 message
  message=$("$sortie" play "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $message == *"$2"* ]] || fail "play ${*:3} ended with $status: $message"
}

# Animated, on the X server that the test runs under.
SDL_VIDEODRIVER=x11 expect_the_battle_of_sim 1 "$mod"

export SDL_VIDEODRIVER=dummy
expect_the_battle_of_sim 1
expect_the_battle_of_sim 2
expect_the_battle_of_sim 3 "$mod" --level gate
expect_refusal 1 'mod.lua:' "$mod" --level flawed --autoplay
expect_refusal 1 'did you mean "yard"' "$mod" --level yart
expect_refusal 1 missing.save "$mod" --load missing.save
expect_refusal 2 --seed --seed soon
expect_refusal 2 'own level' --load a.save --level ford

SDL_VIDEODRIVER=x11 DISPLAY='' expect_refusal 1 'sortie run, sim' "$mod"
