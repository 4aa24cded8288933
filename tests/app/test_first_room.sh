#!/bin/sh
# Plays in a real window from the title through the first room, and finds the progress saved.
#
# Usage: test_first_room.sh FANLIGHT
set -eu
game=$1
data=$(dirname -- "$game")/data
# shellcheck source=tests/app/first_room.sh
. "$(dirname -- "$0")/first_room.sh"
# shellcheck source=tests/app/xvfb.sh
. "$(dirname -- "$0")/xvfb.sh"

# A copy of the game, with a first room of its own.
mkdir -p copy/data/maps/campaign
cp -- "$game" copy/fanlight
ln -s -- "$data/assets" "$data/shaders" copy/data
cp -- "$data"/maps/campaign/*.json copy/data/maps/campaign
write_first_room copy/data

start_game copy/fanlight
play_first_room fanlight
stop_game
check_first_room fanlight
