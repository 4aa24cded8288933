#!/bin/sh
# Prints each include under SRC that goes against the order of its folders, and fails if any does.
#
# Usage: check_includes.sh SRC
set -eu
cd -- "$1"

# shellcheck disable=SC2016 # The dollars are awk's.
find . -type f \( -name '*.[ch]' -o -name '*.inc' \) -exec awk '
# A folder may include from those that it lists, and from the folders that those may.
function folder(name, uses, library,    list, i, other) {
    may[name, name] = may[name, library] = 1
    for (i = split(uses, list); i > 0; i--)
        for (other in folders)
            if ((list[i], other) in may) may[name, other] = 1
    folders[name] = 1
}

# A subfolder counts as part of its folder, unless the table gives it a row of its own.
function folder_of(path,    parts) {
    split(path, parts, "/")
    return (parts[1] "/" parts[2]) in folders ? parts[1] "/" parts[2] : parts[1]
}

function refuse(reason) {
    print substr(FILENAME, 3) ":" FNR ": " reason
    failed = 1
}

BEGIN {
    folder("base",         "",                     "")
    folder("terrain",      "base",                 "")
    folder("physics",      "terrain",              "")
    folder("fan",          "terrain",              "")
    folder("library",      "physics fan",          "")
    folder("game",         "physics fan",          "")
    folder("solver",       "game",                 "")
    folder("formats",      "game",                 "cJSON")
    folder("render",       "game",                 "SDL")
    folder("audio",        "game",                 "SDL")
    folder("app",          "formats render audio", "SDL")
    folder("editor/model", "formats solver",       "")
    folder("editor",       "editor/model app",     "SDL")
    folder("screens",      "editor",               "SDL")
    folder("host",         "screens",              "SDL")
    folder("cli",          "host",                 "SDL")
}

FNR == 1 {
    own = folder_of(substr(FILENAME, 3))
    if (!(own in folders)) refuse(own " is not in the table of folders")
}

/^[ \t]*#[ \t]*include/ {
    split($0, parts, /[<>"]/)
    header = parts[2]
    used = header ~ /(^|\/)SDL/ ? "SDL" : header ~ /(^|\/)cJSON/ ? "cJSON" : folder_of(header)
    if (header == "" || header ~ /^\/|\.\//)
        refuse("name the header as \"folder/file.h\"")
    else if ((used in folders || used == "SDL" || used == "cJSON") && !((own, used) in may))
        refuse(own " may not include " used)
}

END { exit failed }
' {} +
