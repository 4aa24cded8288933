#!/bin/sh
# Plays in a real window, and checks that SIGTERM saves a recording that plays back.
#
# Usage: test_sigterm.sh FANLIGHT
set -eu
game=$1
# shellcheck source=tests/app/xvfb.sh
. "$(dirname -- "$0")/xvfb.sh"

echo '{"tiles": ["........", ".@......", "########"]}' >map.json

# Nothing outside the game tells when it has seen a key, so a busy machine gets longer tries.
for seconds in 1 4 16; do
    rm -f run.json
    start_game "$game" map.json --record run.json
    xdotool key --repeat $((10 * seconds)) --repeat-delay 100 Right
    stop_game
    "$game" replay map.json run.json
    if grep -q '"right"' run.json; then
        exit 0
    fi
done
echo "The recording lacks the keys that were pressed."
exit 1
