#!/bin/sh
# Holds check_includes.sh against small trees of one include each.
set -eu
check=$(dirname -- "$0")/check_includes.sh
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

# expect FOLDER HEADER [REFUSAL]
expect() {
    tree=$(mktemp -d "$scratch/XXXXXX")
    mkdir -p "$tree/$1"
    echo "#include $2" >"$tree/$1/file.c"
    found=$("$check" "$tree" || echo failed)
    wanted=${3:+$(printf '%s/file.c:1: %s\nfailed' "$1" "$3")}
    if [ "$found" != "$wanted" ]; then
        echo "With $2 in $1: wanted '$wanted', found '$found'"
        exit 1
    fi
}

expect game '"base/vec2.h"'
expect editor '"solver/solver.h"'
expect editor '"app/app.h"'
expect cli '"audio/mixer.h"'
expect audio '<SDL.h>'
expect formats '<cJSON.h>'
expect base '<sys/stat.h>'

expect base '"terrain/tile.h"' 'base may not include terrain'
expect fan '<physics/cast.h>' 'fan may not include physics'
expect game/states '"render/view.h"' 'game may not include render'
expect solver '"formats/map.h"' 'solver may not include formats'
expect render '"audio/mixer.h"' 'render may not include audio'
expect app '"cli/cli.h"' 'app may not include cli'
expect app '"editor/editor.h"' 'app may not include editor'
expect app '"editor/model/document.h"' 'app may not include editor/model'
expect app/input '"screens/screens.h"' 'app may not include screens'
expect editor '"screens/screens.h"' 'editor may not include screens'
expect screens '"host/host.h"' 'screens may not include host'
expect editor/model '"editor/editor.h"' 'editor/model may not include editor'
expect editor/model '<SDL2/SDL.h>' 'editor/model may not include SDL'
expect cli '<cjson/cJSON.h>' 'cli may not include cJSON'
expect base '"../game/game.h"' 'name the header as "folder/file.h"'
expect extras '<stdio.h>' 'extras is not in the table of folders'
