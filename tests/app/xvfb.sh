# shellcheck shell=sh
# Sourced by the tests that play in a real window. It moves to an empty folder, which also holds the
# player's files, and starts a display. At exit it ends the display, and the process in $player.
if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo "This test needs Xvfb and xdotool."
    exit 77
fi

scratch=$(mktemp -d)
server=
player=
trap 'kill $server $player; rm -rf -- "$scratch"' EXIT
cd -- "$scratch" || exit 1

# The server picks a free display, and writes its number when it is ready.
mkfifo display
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x720x24 3>display &
server=$!
read -r number <display
export DISPLAY=":$number" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export FANLIGHT_SAVES="$scratch/fanlight"

# The window must have the class that the desktop entry names.
start_game() {
    "$@" &
    player=$!
    timeout 60 xdotool search --sync --onlyvisible --class '^fanlight$' >/dev/null
}

# Fails unless the game ends cleanly.
stop_game() {
    kill -TERM "$player"
    wait "$player"
    player=
}
