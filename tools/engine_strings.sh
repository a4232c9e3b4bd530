#!/usr/bin/env bash
# Prints the template of the engine's text: that of the C, then that of the stock Lua. It takes the path of `sortie`.
set -euo pipefail
stock=$("$1" strings --stock)
cd "$(dirname "$0")/.."
own=$(find src -name '*.[ch]' | LC_ALL=C sort |
  xgettext --files-from=- --output=- --from-code=UTF-8 --add-comments=Translators: \
    --keyword= --keyword=tr --keyword=tr_count:1,2 --keyword=TEXT | sed s,=CHARSET,=UTF-8,)
# The stock template's header has no date, so that the same text always gives the same file.
msgcat --use-first --no-wrap --add-location=file <(sed '/^$/q' <<<"$stock") <(echo "$own") <(echo "$stock")
