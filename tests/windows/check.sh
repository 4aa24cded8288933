#!/bin/sh
# Proves the build for Windows under Wine: its tests, and then the zip as a player would use it.
# It needs what `./run.sh windows` leaves in build/ports, and the native build in build.
#
# Usage: check.sh ZIP [STEP...]
#
# The steps, all of which run by default: tests files commands routes hashes playing editing
set -eu
checkout=$(readlink -f -- "$(dirname -- "$0")/../..")
zip=$(readlink -f -- "$1")
shift
[ $# -gt 0 ] || set -- tests files commands routes hashes playing editing
native=$checkout/build
port=$native/ports/windows

# shellcheck source=tests/app/first_room.sh
. "$checkout/tests/app/first_room.sh"
# shellcheck source=tests/app/xvfb.sh
. "$checkout/tests/app/xvfb.sh"

# The game is left to find its own video driver and saves, which lie inside the new prefix.
unset SDL_VIDEODRIVER FANLIGHT_SAVES
export LC_ALL=C.UTF-8 WINEPREFIX="$port/wine" WINEDEBUG=-all
# Wine would otherwise offer to download add-ons, and add to the desktop's menus.
export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
trap 'set +e; wineserver -k; wineserver -w; kill $server; rm -rf -- "$scratch" "$WINEPREFIX"' EXIT
trap 'exit 1' HUP INT TERM

place="Mes jeux d'été (100%) 地図"
folder=$WINEPREFIX/drive_c/$place/fanlight
windows_folder="C:\\$place\\fanlight"

fail() {
    echo "$*"
    exit 1
}

# within SECONDS COMMAND...: whether the command succeeds in about that time.
within() {
    deadline=$(($(date +%s) + $1))
    shift
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || return 1
        sleep 0.2
    done
}

# CMake may run again, and must then find the libraries that were built for Windows.
build_port() {
    PKG_CONFIG_LIBDIR=$port/libraries/lib/pkgconfig PKG_CONFIG_PATH='' \
        cmake --build "$port/game" --target "$1" >build.log || fail "$(cat build.log)"
}

set_up() {
    rm -rf -- "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init >boot.log 2>&1 || fail "$(cat boot.log)"
    saves=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/fanlight
    unzip -q "$zip" -d unpacked
    mkdir -p "${folder%/*}"
    mv unpacked/* "$folder"
}

check_tests() {
    build_port all
    # Wine's desktop inherits the output of the first program with a window, and ctest would wait
    # for it. So the first is this one.
    wine notepad >/dev/null 2>&1 &
    timeout 60 xdotool search --sync --onlyvisible --class notepad >/dev/null
    ctest --test-dir "$port/game" --parallel "$(nproc)" --output-on-failure --no-tests=error
    wine taskkill /im notepad.exe >/dev/null
    [ ! -e "$saves" ] || fail "A test has used the player's own saves."
}

check_files() {
    x86_64-w64-mingw32-objdump -p "$folder/fanlight.exe" >exe.txt
    x86_64-w64-mingw32-objdump -p "$folder/fanlight.com" >com.txt
    grep -q '^Subsystem.*Windows GUI' exe.txt || fail "fanlight.exe would open a console."
    grep -q '^Subsystem.*Windows CUI' com.txt || fail "A terminal would not wait for fanlight.com."
    x86_64-w64-mingw32-windres -i "$folder/fanlight.exe" -O rc | grep -qE '^1 ICON|RT_GROUP_ICON' ||
        fail "fanlight.exe has no icon."
    sed -n 's/.*DLL Name: //p' exe.txt com.txt >imports.txt
    grep -qix kernel32.dll imports.txt || fail "The imports cannot be read."
    own='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    ! grep -viEx "($own)\\.dll" imports.txt || fail "That does not come with Windows."
    cmp "$checkout/LICENSE" "$folder/LICENSE.txt"
    for licence in "$checkout"/packaging/licences/* "$checkout/packaging/windows/MinGW-w64.txt"; do
        cmp "$licence" "$folder/licences/${licence##*/}"
    done
    cmp "$checkout/assets/fonts/OFL.txt" "$folder/data/assets/fonts/OFL.txt"
}

# expect STATUS FILE TEXT WORD...: runs $program, which must print the text to "out" or "err".
expect() {
    wanted=$1 file=$2 text=$3
    shift 3
    status=0
    wine "$windows_folder\\$program" "$@" >out 2>err || status=$?
    if [ $status -ne "$wanted" ] || ! grep -qF -- "$text" "$file"; then
        fail "$program $* gave status $status, not $wanted and '$text': $(cat out err)"
    fi
}

check_commands() {
    echo '{"tiles": ["@#G"]}' >"$folder/scellée.json"
    for program in fanlight.com fanlight.exe; do
        expect 0 out "$("$native/fanlight" --version)" --version
        expect 0 err 'scellée.json: warning: row 1' check "$windows_folder\\scellée.json"
        expect 0 err 'scellée.json: warning: row 1' check "$windows_folder\\*.json"
        expect 1 err 'là.json: error: cannot read' check "$windows_folder\\là.json"
        expect 2 err 'too few' check
    done
}

check_routes() {
    for route in "$checkout"/tests/replays/*/*.json "$checkout"/tests/replays/*/*/*.json; do
        pack=${route#"$checkout"/tests/replays/}
        pack=${pack%%/*}
        "$native/fanlight" replay "$checkout/maps/$pack/${route##*/}" "$route" >wanted
        wine "$windows_folder\\fanlight.com" replay \
            "$windows_folder\\data\\maps\\$pack\\${route##*/}" "Z:$route" >found
        grep -q '"outcome": "won"' found || fail "$route is not won."
        diff wanted found || fail "$route ends otherwise on Windows."
    done
}

check_hashes() {
    build_port fanlight-hashes
    (cd "$checkout" && "$native/fanlight-hashes" maps/*.json maps/*/[0-9]*.json) >wanted
    (cd "$checkout" && wine "$port/game/fanlight-hashes.exe" maps/*.json maps/*/[0-9]*.json) >found
    [ -s wanted ] || fail "There are no hashes."
    diff --strip-trailing-cr wanted found
}

open_window() {
    wine "$windows_folder\\fanlight.exe" "$@" &
    player=$!
    timeout 60 xdotool search --sync --onlyvisible --class '^fanlight.exe$' windowfocus
}

# Does as the window's close button does, and fails unless the game ends cleanly.
close_window() {
    wine taskkill /im fanlight.exe >/dev/null
    within 60 has_ended || fail "The game did not end."
    wait "$player"
}

has_ended() {
    ! kill -0 "$player" 2>/dev/null
}

check_playing() {
    write_first_room "$folder/data"
    open_window
    play_first_room "$saves"
    close_window
    check_first_room "$saves"
    cp "$checkout/maps/campaign/01-first-light.json" "$folder/data/maps/campaign"
}

# Keys that come before the editor is ready are lost, so any row above the start will do.
paint_and_save() {
    xdotool key Up space ctrl+s sleep 0.3
    grep -q '"\.#\.\.\.\."' "$map"
}

check_editing() {
    mkdir "$folder/cartes à moi"
    map="$folder/cartes à moi/château.json"
    echo '{"tiles": ["......", "......", "......", ".@...G", "######"]}' >"$map"
    open_window edit "$windows_folder\\cartes à moi\\château.json"
    within 60 paint_and_save || fail "The editor saved no painted tile: $(cat "$map")"
    close_window

    # The map is read before the window opens, so only a reload can warn of the short row.
    open_window "$windows_folder\\cartes à moi\\château.json" 2>messages.txt
    ! grep 'warning: row' messages.txt || fail "The map draws a warning already."
    sed -i 's/@\.\.\.G/@..G/' "$map"
    within 60 grep -q 'château.json.*warning: row 4' messages.txt ||
        fail "The change on disk was not reloaded: $(cat messages.txt)"
    close_window
}

set_up
for step; do
    start=$(date +%s)
    "check_$step"
    echo "Passed under Wine: $step, in $(($(date +%s) - start)) s"
done
