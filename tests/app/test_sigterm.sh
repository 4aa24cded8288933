#!/bin/sh
# Plays in a real window, and checks that SIGTERM saves a recording that plays back.
#
# Usage: test_sigterm.sh FANLIGHT
set -eu
game=$1
if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo "This test needs Xvfb and xdotool."
    exit 77
fi

scratch=$(mktemp -d)
server=
player=
trap 'kill $server $player; rm -rf -- "$scratch"' EXIT
cd -- "$scratch"

# The server picks a free display, and writes its number when it is ready.
mkfifo display
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x720x24 3>display &
server=$!
read -r number <display
export DISPLAY=":$number" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

echo '{"tiles": ["........", ".@......", "########"]}' >map.json

# Nothing outside the game tells when it has seen a key, so a busy machine gets longer tries.
for seconds in 1 4 16; do
    rm -f run.json
    "$game" map.json --record run.json &
    player=$!
    timeout 60 xdotool search --sync --onlyvisible --name Fanlight >/dev/null
    xdotool key --repeat $((10 * seconds)) --repeat-delay 100 Right
    kill -TERM "$player"
    wait "$player"
    player=
    "$game" replay map.json run.json
    if grep -q '"right"' run.json; then
        exit 0
    fi
done
echo "The recording lacks the keys that were pressed."
exit 1
