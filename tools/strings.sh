#!/usr/bin/env bash
# Extracts the text of the engine, the stock Lua and the campaign, and merges it into their translations.
# Usage: strings.sh SORTIE [--check]. With --check it changes nothing, and fails unless all is translated.
set -euo pipefail
sortie=$(realpath "$1")
mode=${2:-}
cd "$(dirname "$0")/.."

# Under the header of a mod's template, which has no date: the same text always gives the same file.
engine_template() {
  "$sortie" strings --stock | sed -n '1,/^$/p'
  find src -name '*.[ch]' | LC_ALL=C sort |
    xgettext --files-from=- --output=- --from-code=UTF-8 --add-comments=Translators: \
      --keyword= --keyword=tr --keyword=tr_count:1,2 --keyword=TEXT | sed '1,/^$/d'
}

# Takes a folder, then the command that prints its template.
keep_up() {
  local template=$1/locale/template.pot fresh file
  fresh=$("${@:2}" | msgcat --no-wrap --no-location --sort-output -)
  if [ "$mode" = --check ]; then
    diff -u "$template" - <<<"$fresh" || { echo 'run ./dev strings' && exit 1; }
  else
    printf '%s\n' "$fresh" >"$template"
  fi
  for file in "$1"/locale/*.po; do
    if [ "$mode" = --check ]; then
      msgcmp "$file" "$template"
    else
      msgmerge --quiet --update --backup=none --no-wrap --no-fuzzy-matching "$file" "$template"
      msgattrib --no-obsolete --no-wrap --output-file="$file" "$file"
    fi
    msgfmt --check-format --statistics --verbose --output-file=/dev/null "$file"
  done
}

keep_up assets engine_template
keep_up scripts/sortie "$sortie" strings --stock
keep_up data/campaign "$sortie" strings
