#!/bin/sh
# Plays in a real window from the title through the first room, and finds the progress saved.
#
# Usage: test_first_room.sh FANLIGHT
set -eu
game=$1
data=$(dirname -- "$game")/data
# shellcheck source=tests/app/xvfb.sh
. "$(dirname -- "$0")/xvfb.sh"

# A copy of the game, whose first room takes running, a jump and a shot, but no timing.
mkdir -p copy/data/maps/campaign
cp -- "$game" copy/fanlight
ln -s -- "$data/assets" "$data/shaders" copy/data
cp -- "$data"/maps/campaign/*.json copy/data/maps/campaign
cat >copy/data/maps/campaign/01-first-light.json <<'MAP'
{"tiles": ["############",
           ".......%...G",
           ".@.#########"],
 "tuning": {"jump_release_gravity": 1, "recoil_speed": 0}}
MAP

start_game copy/fanlight
# Nothing outside the game tells when it has seen a key, so the keys repeat until the goal is saved.
tries=0
until grep -qs '"done": *true' fanlight/records/*/progress.json; do
    tries=$((tries + 1))
    if [ $tries -gt 400 ]; then
        echo "The goal was never saved."
        exit 1
    fi
    xdotool key Return keydown Right sleep 0.2 key z sleep 0.1 key c sleep 0.2 keyup Right
done
stop_game

progress=$(echo fanlight/records/*/progress.json)
cat "$progress"
grep -q '"01-first-light.json".*"done": true' "$progress"
grep -q '"ticks": [1-9].*"assisted": false, "rules": 2' "$progress"
grep -q '"last_room": "02-' "$progress"
test -s fanlight/records/*/ghost-*-01-first-light.json
