#!/bin/bash
# Retakes play.gif from the campaign's stored routes. It needs a build, ImageMagick and gifsicle.
set -euo pipefail
cd "$(dirname "$0")/../.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

# film ROOM FIRST_TICK LAST_TICK: one frame in three, which is 5 hundredths of a second each. A
# room's frames share a palette, so that what stands still is stored once.
film() {
    local tick
    for ((tick = $2; tick <= $3; tick += 3)); do
        build/fanlight screenshot "maps/campaign/$1.json" --size 720x396 --tick $tick \
            --replay "tests/replays/campaign/$1.json" -o "$frames/$1-$((1000 + tick)).png"
    done
    convert -delay 5 "$frames/$1"-*.png -fuzz 2% -layers OptimizeTransparency +dither +remap \
        "$frames/$1.gif"
}

film 01-first-light 1 270
film 13-eclipse 1 320
gifsicle --optimize=3 --lossy=30 --no-warnings "$frames"/*.gif -o docs/pictures/play.gif
