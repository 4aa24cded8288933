#!/bin/sh
# Holds the manual page against the game's own help: test_manual.sh GAME PAGE
set -eu
game=$1
page=$2

# The options that the page describes under one heading.
described() {
    awk -v heading="$1" '
        /^\.S[HS] / { is_inside = $2 == heading }
        is_inside && previous == ".TP" && gsub(/\\-/, "-", $2) { print $2 }
        { previous = $0 }' "$page"
}

# The options that the help of a command, or of the game itself, lists.
offered() {
    "$game" "$@" --help | awk '/^  -/ { print $1 }'
}

# expect WHAT IN_HELP IN_PAGE
expect() {
    in_help=$(echo "$2" | sort -u | xargs)
    in_page=$(echo "$3" | sort -u | xargs)
    if [ "$in_help" != "$in_page" ]; then
        printf '%s differ.\nIn the help: %s\nIn the page: %s\n' "$1" "$in_help" "$in_page"
        exit 1
    fi
}

commands=$("$game" --help | awk 'is_list { print $1 } /^Commands/ { is_list = 1 }')
expect "The commands" "$commands" "$(awk '$1 == ".SS" { print $2 }' "$page")"
expect "The game's options" "$(offered && printf '%s\n' --help --version)" "$(described OPTIONS)"
for command in $commands; do
    expect "The options of $command" "$(offered "$command")" \
        "$(described "$command" && printf '%s\n' --solid --level)"
done
