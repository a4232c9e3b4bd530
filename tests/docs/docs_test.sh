#!/usr/bin/env bash
# Keeps the manual true. Usage: docs_test.sh SORTIE examples PAGE | links | reference | ambush
set -euo pipefail
shopt -s nullglob

PATH=$(cd "$(dirname "$1")" && pwd):$PATH
cd "$(dirname "$0")/../.."

case $2 in
  examples)
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    sortie run tests/docs/examples.lua "$3" "$scratch"
    ;;
  links)
    sortie run tests/docs/links.lua ./*.md docs/*.md
    ;;
  reference)
    sortie api | diff -u docs/api.md -
    sortie api --types | diff -u scripts/types/sortie.lua -
    ;;
  ambush)
    # A whole scenario is to fit one short file.
    diff -u /dev/null <(sortie check data/examples/ambush 2>&1 || echo failed)
    sortie test data/examples/ambush
    lines=$(wc -l <data/examples/ambush/mod.lua)
    echo "the ambush has $lines lines"
    ((lines < 80))
    ;;
  *)
    exit 2
    ;;
esac
