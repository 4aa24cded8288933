#!/bin/sh
# Lints the .deb, then unpacks each package into an awkward path and plays on it there:
# check.sh TAR_GZ DEB
set -eu
checkout=$(readlink -f -- "$(dirname -- "$0")/..")
scratch=$(readlink -f -- "$(mktemp -d)")
trap 'rm -rf -- "$scratch"' EXIT
place="$scratch/Mes jeux d'été (100%)"

fail() {
    echo "$*"
    exit 1
}

# The checkout is still here, so make sure that nothing could lead back to it.
check_stands_alone() {
    find "$1" -type l | while read -r link; do
        case $(readlink -e -- "$link") in
        "$1"/*) ;;
        *) fail "$link leads to nothing in the package." ;;
        esac
    done
    if grep -qF -- "$checkout/" "$1/lib/fanlight/fanlight"; then
        fail "The executable holds the path of the checkout."
    fi
}

check_files() {
    data=$1/share/games/fanlight
    diff -r -x '*.py' -x __pycache__ -x synth "$checkout/assets" "$data/assets"
    for map in "$data"/maps/*.json "$data"/maps/*/*.json; do
        # shellcheck disable=SC2016 # The dollar sign is part of the key.
        schema=$(sed -n 's/.*"$schema": "\(.*\)".*/\1/p' "$map")
        [ -z "$schema" ] || [ -f "${map%/*}/$schema" ] || fail "$map cannot reach its schema."
    done
    desktop-file-validate "$1/share/applications/fanlight.desktop"
    [ -s "$1/share/icons/hicolor/scalable/apps/fanlight.svg" ] || fail "The icon is missing."
    diff -r "$checkout/packaging/licences" "$1/share/doc/fanlight/licences"
}

# check_plays PREFIX FOLDER_OF_COMMANDS
check_plays() {
    game=$1/$2/fanlight
    maps=$1/share/games/fanlight/maps
    "$game" check "$maps"/*.json "$maps"/*/[0-9]*.json "$maps/tiled/starter.tmx"
    for replay in "$checkout"/tests/replays/*/*.json; do
        "$game" replay "$maps/${replay##*/replays/}" "$replay" | grep -q '"outcome": "won"' ||
            fail "${replay##*/} is not won."
    done
    "$game" screenshot "$maps/playground.json" --size 320x180 -o "$1.png"
    cmp "$scratch/wanted.png" "$1.png"
}

lintian --allow-root --fail-on error "$2"

mkdir -p "$place/tar"
tar -xzf "$1" -C "$place/tar" --strip-components=1
dpkg-deb --extract "$2" "$place/deb"
depends=$(dpkg-deb --field "$2" Depends)
for library in libsdl2-2.0-0 libcjson1 libgl1 libgl1-mesa-dri libegl1; do
    echo "$depends" | grep -qE "(^| )$library( |,|$)" || fail "The .deb does not need $library."
done

# lintian has seen to the manual page of the .deb.
[ -s "$place/tar/share/man/man6/fanlight.6" ] || fail "The manual page is missing."
cmp "$checkout/LICENSE" "$place/tar/share/doc/fanlight/LICENSE"
cmp -n "$(wc -c <"$checkout/LICENSE")" "$checkout/LICENSE" \
    "$place/deb/usr/share/doc/fanlight/copyright"

cd /
"$checkout/build/fanlight" screenshot "$checkout/maps/playground.json" --size 320x180 \
    -o "$scratch/wanted.png"
for prefix in "$place/tar" "$place/deb/usr"; do
    check_stands_alone "$prefix"
    check_files "$prefix"
done
check_plays "$place/tar" bin
check_plays "$place/deb/usr" games
cmp "$place/deb/usr/games/fanlight" "$place/deb/usr/bin/fanlight"
