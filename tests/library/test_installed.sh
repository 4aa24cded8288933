#!/bin/sh
# Builds the library as its users would, and then their programs in C and C++ against it.
#
# Usage: test_installed.sh CHECKOUT
set -eu
checkout=$1
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
cd -- "$scratch"

fail() {
    echo "$*"
    exit 1
}

# With no pkg-config, none of the game's libraries could be found.
#
# build FOLDER SOURCES [OPTION]...
build() {
    folder=$1 sources=$2
    shift 2
    { cmake -S "$sources" -B "$folder" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON "$@" &&
        cmake --build "$folder"; } >log 2>&1 || fail "$(cat log)"
}

build library "$checkout" -DFANLIGHT_GAME=OFF -DFANLIGHT_WERROR=ON
cmake --install library --prefix "$scratch/first place" >/dev/null
mv "first place" "my prefix"

library=$(find "my prefix" -name libfanlight.a)
nm -g --defined-only "$library" | awk 'NF == 3 {print $3}' | sort >exported
grep -o '^[a-z].*\bfl_[a-z_]*(' "my prefix/include/fanlight.h" | sed 's/.*\b\(fl_[a-z_]*\)(/\1/' |
    sort | diff - exported || fail "The library must export its header's functions, and no others."
! nm "$library" | grep ' [bBcCdD] ' | grep -v ' ADVANCE$\| SIDES' || fail "That is a global."
! nm -u "$library" | grep -E 'exit|abort|assert|print|puts|SDL' || fail "The library must not call that."

build installed "$checkout/tests/library/user" -DCMAKE_PREFIX_PATH="$scratch/my prefix"
installed/from_c
installed/from_cpp

build inside "$checkout/tests/library/user" -DFANLIGHT_SOURCES="$checkout" -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_C_FLAGS=-ffast-math
inside/from_c
inside/from_cpp
cmake --install inside --prefix "$scratch/theirs" >/dev/null
if [ -e theirs ] || [ -e inside/CPackConfig.cmake ]; then
    fail "It has added to the packaging of another project."
fi
