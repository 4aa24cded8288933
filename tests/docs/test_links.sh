#!/bin/sh
# Prints each link in the README and the manual that leads to no file or no heading.
#
# Usage: test_links.sh CHECKOUT
set -eu
cd -- "$1"

# The anchors of a page's headings, as GitHub makes them.
anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

broken=$(for page in README.md docs/*.md; do
    grep -o '\]([^)]*)' "$page" | sed 's/^](//; s/)$//' | grep -v '://' | while read -r link; do
        case $link in
        '#'*) target=$page ;;
        *) target=$(dirname -- "$page")/${link%%#*} ;;
        esac
        if [ ! -e "$target" ]; then
            echo "$page: there is no $target"
        elif [ "${link#*#}" != "$link" ] && ! anchors "$target" | grep -qxF -- "${link#*#}"; then
            echo "$page: there is no heading for $link"
        fi
    done
done)
echo "$broken"
[ -z "$broken" ]
