#!/bin/bash
# Holds the campaign's rooms to the promises that take a search, and so are too slow for ctest:
# each stored route forgives slips, and the solver finds no way without anything in "needs".
#
#   tests/campaign/prove.sh [MAP]...
#
# The searches go by the clock, so run it on an idle machine.
set -uo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
fanlight=${FANLIGHT:-$root/build/fanlight}
least_seconds=${LEAST_SECONDS:-20}
patience=4 # A search that should fail gets this many times as long as the one that wins.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
status=0

fail() {
    echo "  FAILED: $*"
    status=1
}

try_slack() {
    local map=$1 route=$2 slack=3
    shift 2
    if grep -q '"embers_to_open"' "$map"; then
        slack=1
    fi
    if "$fanlight" solve "$map" --after "$root/tests/replays/$route/${map##*/}" --slack $slack "$@" \
        --seconds 1800 >"$scratch/slips" 2>"$scratch/log"; then
        echo "  $route survives a slack of $slack"
    else
        fail "$route with a slack of $slack: $(cat "$scratch/slips"; tail -n 1 "$scratch/log")"
    fi
}

try_needs() {
    local map=$1 start=$SECONDS needs need seconds
    needs=$(sed -n 's/^ *"needs": \[\(.*\)\].*/\1/p' "$map" | tr -d '",')
    if [ -z "$needs" ]; then
        fail "it lists no needs"
    fi
    # A search that cannot win the whole room says nothing by failing in part of it.
    if ! "$fanlight" solve "$map" --seconds 300 -o "$scratch/way.json" 2>"$scratch/log"; then
        fail "$(tail -n 1 "$scratch/log")"
        return
    fi
    seconds=$((patience * (SECONDS - start)))
    seconds=$((seconds > least_seconds ? seconds : least_seconds))
    echo "  $(tail -n 1 "$scratch/log")"
    for need in $needs; do
        "$fanlight" solve "$map" --without "$need" --seconds $seconds >/dev/null 2>"$scratch/log"
        if grep -q "found no route" "$scratch/log"; then
            echo "  no way without $need in $seconds s"
        else
            fail "it is won without $need"
        fi
    done
}

if [ $# -eq 0 ]; then
    set -- "$root"/maps/campaign/[0-9]*.json
fi
for map in "$@"; do
    echo "${map##*/}"
    try_needs "$map"
    try_slack "$map" campaign
    try_slack "$map" campaign/ember --ember
done
exit $status
