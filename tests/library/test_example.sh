#!/bin/sh
# Plays the example in a real window, and reads what it has done from the window's title.
#
# Usage: test_example.sh BATTLE
set -eu
example=$1
# shellcheck source=tests/app/xvfb.sh
. "$(dirname -- "$0")/../app/xvfb.sh"

shows() {
    timeout 60 xdotool search --sync --onlyvisible --name "^Battle: $1" >/dev/null ||
        { echo "The title never read: $1"; exit 1; }
}

"$example" &
player=$!
shows 'at 5, 5; 90 degrees'
window=$(xdotool search --onlyvisible --name '^Battle: ')

# A wall of four crates lies to the right, and stops the walk.
xdotool windowfocus "$window" mousemove --window "$window" 1000 264 keydown d
shows 'at 8, 5;'
xdotool keydown q
shows '.* 10 degrees; 0 square'
xdotool keyup q click 1
# The one that was lit is gone, and the way is open as far as the next crates.
shows 'at 16, 5; 10 degrees'
xdotool keyup d keydown e
shows '.* 360 degrees'
stop_game
