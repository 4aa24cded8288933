#!/bin/sh
# Builds the game for another system, with its libraries. ./run.sh calls it.
#
#   build.sh windows   leaves build/fanlight-VERSION-windows.zip
#   build.sh web       leaves a static site in build/web
#
# A second argument names another target of CMake's to build instead, and WERROR=ON makes warnings
# errors. Tools, sources and half-built things stay in build/ports.
set -eu
here=$(dirname -- "$(readlink -f -- "$0")")
root=${here%/packaging/ports}
ports=$root/build/ports
system=$1
target=${2:-fanlight}

# Each comes after those that it needs.
libraries="libogg libvorbis cjson zlib libzstd expat freetype libsdl2 libsdl2-image libsdl2-mixer
    libsdl2-ttf"

require() {
    missing=
    for tool; do
        command -v "$tool" >/dev/null || missing="$missing $tool"
    done
    if [ -n "$missing" ]; then
        echo "The build for $system needs these programs on the PATH:$missing"
        exit 1
    fi
}

# install_from_conda NAME PACKAGE
install_from_conda() {
    if [ ! -f "$ports/$1/installed" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "The build for the web needs Emscripten 4.0.9 or later. Put its emcc on the PATH,"
            echo "or else micromamba, which then fetches it from conda-forge."
            exit 1
        fi
        echo "Fetching $2 from conda-forge"
        rm -rf "${ports:?}/$1"
        micromamba create --yes --quiet --prefix "$ports/$1" --channel conda-forge "$2"
        touch "$ports/$1/installed"
    fi
}

find_emscripten() {
    if ! emcc -dumpversion 2>/dev/null | grep -q '^[4-9]\.'; then
        install_from_conda emscripten emscripten=4.0.9
        # That package asks for a Binaryen which is too old to optimise what it compiles.
        install_from_conda binaryen binaryen=121
        PATH=$ports/emscripten/bin:$PATH
        export EM_BINARYEN_ROOT="$ports/binaryen"
    fi
}

# build TOOLCHAIN_FILE COMPILER ARCHIVER
build() {
    prefix=$ports/$system/libraries
    # The system's own libraries must not be found in place of these.
    export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    # shellcheck disable=SC2086 # The list splits into one name a word.
    CROSS_CC=$2 CROSS_AR=$3 "$here/libraries.sh" "$ports/sources" "$prefix" "$1" $libraries
    cmake -S "$root" -B "$ports/$system/game" -G Ninja --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE="$1" -DCMAKE_FIND_ROOT_PATH="$prefix" -DPKG_CONFIG_ARGN=--static \
        -DFANLIGHT_WERROR="${WERROR:-OFF}"
    cmake --build "$ports/$system/game" --target "$target"
    [ "$target" = fanlight ] || exit 0
}

require cmake make ninja pkg-config
if [ "$system" = windows ]; then
    require x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++ x86_64-w64-mingw32-windres
    libraries="$libraries cmocka"
    build "$root/packaging/windows/toolchain.cmake" x86_64-w64-mingw32-gcc x86_64-w64-mingw32-ar
    (cd "$ports/windows/game" && LC_ALL=C.UTF-8 cpack >/dev/null)
    rm -f "$root"/build/fanlight-*-windows.zip
    mv "$ports"/windows/game/fanlight-*-windows.zip "$root/build"
    echo "Made $(ls "$root"/build/fanlight-*-windows.zip)"
else
    require sox
    find_emscripten
    build "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" emcc emar
    rm -rf "$root/build/web"
    cmake --install "$ports/web/game" --prefix "$root/build/web" >/dev/null
    echo "Made $root/build/web. Upload that folder, or try it at http://localhost:8000 after:"
    echo "  python3 -m http.server --bind 127.0.0.1 --directory '$root/build/web'"
fi
