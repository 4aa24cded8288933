# shellcheck shell=sh
# Sourced by the tests that play the first room in a real window.

# write_first_room DATA_FOLDER: one that takes running, a jump and a shot, but no timing.
write_first_room() {
    cat >"$1/maps/campaign/01-first-light.json" <<'MAP'
{"tiles": ["############",
           ".......%...G",
           ".@.#########"],
 "tuning": {"jump_release_gravity": 1, "recoil_speed": 0}}
MAP
}

# play_first_room SAVES_FOLDER: from the title on.
play_first_room() {
    # Nothing outside the game tells when it has seen a key, so the keys repeat until the goal is saved.
    tries=0
    until grep -qs '"done": *true' "$1"/records/campaign/progress.json; do
        tries=$((tries + 1))
        if [ $tries -gt 400 ]; then
            echo "The goal was never saved."
            exit 1
        fi
        xdotool key Return keydown Right sleep 0.2 key z sleep 0.1 key c sleep 0.2 keyup Right
    done
}

# check_first_room SAVES_FOLDER: once the game has ended.
check_first_room() {
    progress=$1/records/campaign/progress.json
    cat "$progress"
    grep -q '"01-first-light.json".*"done": true' "$progress"
    grep -q '"ticks": [1-9].*"assisted": false, "rules": 2' "$progress"
    grep -q '"last_room": "02-' "$progress"
    test -s "$1"/records/campaign/ghost-*-01-first-light.json
}
