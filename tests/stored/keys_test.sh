#!/usr/bin/env bash
# Each key that saves are written with must be documented, and be in a stored file of the present format.
# Stored files never change, so a new key needs a new format.
set -euo pipefail
cd "$(dirname "$0")/../.."

format=$(sed -n 's/.*SAVE_FORMAT = \([0-9]*\).*/\1/p' src/game/save.h)
keys=$(cat src/game/{archive,recording,save,snapshot}*.c |
  grep -oP '((archive_(?!fail)\w+|ARCHIVE_LIST|snapshot_\w+|has_part|read_count)\([^"]*|[ {]\{(?="\w+", [-0]))"\K\w+(?=")' | sort -u)
[ "$(wc -l <<<"$keys")" -gt 100 ]

status=0
for key in $keys; do
  grep -qF "\`$key\`" docs/save-format.md || { echo "docs/save-format.md lacks \"$key\"" && status=1; }
  # A turn ends within the command that waits, so no save shows this one.
  [ "$key" != waited ] || continue
  grep -qF "\"$key\":" "tests/stored/format-$format"/*.{save,replay} ||
    { echo "no file of format $format has \"$key\"; see docs/save-format.md" && status=1; }
done
exit $status
