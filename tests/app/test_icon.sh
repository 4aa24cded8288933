#!/bin/sh
# Checks that a real window gets the game's icon.
#
# Usage: test_icon.sh FANLIGHT
set -eu
game=$1
if ! command -v xprop >/dev/null; then
    echo "This test needs xprop."
    exit 77
fi
# shellcheck source=tests/app/xvfb.sh
. "$(dirname -- "$0")/xvfb.sh"

start_game "$game"
window=$(xdotool search --onlyvisible --class fanlight)
# The window shows before the game's files are read.
for _ in $(seq 120); do
    if xprop -id "$window" 32c _NET_WM_ICON | grep -q '= 128, 128,'; then
        stop_game
        exit 0
    fi
    sleep 0.5
done
echo "The window has no icon."
exit 1
