#!/bin/sh
# Installs what is missing, builds into build/, and runs the result.
#
#   ./run.sh [ARGS]         plays, or runs any other command: try --help
#   ./run.sh build          only builds
#   ./run.sh test           builds and runs the tests, which need no display or sound card
#   ./run.sh package        builds, and leaves a .tar.gz and a .deb in build/
#   ./run.sh bench [ARGS]   builds and runs the benchmark, which alone needs CGAL and Box2D
#
# EXTRA_PACKAGES names more Debian packages to install in the same go.
set -eu

# The script never changes folder, so that relative paths in ARGS keep their meaning.
root=$(dirname -- "$(readlink -f -- "$0")")
build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)

game_packages="gcc libc6-dev make cmake pkg-config libcjson-dev libsdl2-dev libsdl2-image-dev
    libsdl2-mixer-dev libsdl2-ttf-dev libgl1 libgl1-mesa-dri libegl1 libegl-mesa0
    libvorbis-dev zlib1g-dev libzstd-dev libexpat1-dev"
test_packages="libcmocka-dev xvfb xdotool x11-utils"
packaging_packages="dpkg-dev file"
bench_packages="g++ libcgal-dev libbox2d-dev"

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Install those packages as root, then run this again."
        exit 1
    fi
}

install_missing() {
    # shellcheck disable=SC2086 # The list splits into one package a word.
    set -- $1
    for package; do
        shift
        is_installed "$package" || set -- "$@" "$package"
    done
    if [ $# -gt 0 ]; then
        echo "Fanlight needs these packages, and will now install them with apt: $*"
        as_root apt-get update -qq || echo "Trying the package lists that are already here."
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "$@"
    fi
}

require_tools() {
    if ! command -v cc >/dev/null || ! command -v cmake >/dev/null ||
        ! pkg-config --exists sdl2 SDL2_image SDL2_mixer SDL2_ttf vorbisfile libcjson zlib libzstd \
            expat "$@" 2>/dev/null; then
        echo "Please install a C compiler, make, CMake 3.18 or later, pkg-config, an OpenGL 3.3"
        echo "driver with EGL, and the development files of SDL2, SDL2_image, SDL2_mixer, SDL2_ttf,"
        echo "libvorbis, cJSON, zlib, zstd and expat. The tests also need cmocka."
        echo "Then run this again."
        exit 1
    fi
}

prepare_game() {
    if command -v apt-get >/dev/null; then
        install_missing "$game_packages ${EXTRA_PACKAGES:-}"
    else
        require_tools
    fi
    # The peers may be gone since the last benchmark, so the game does not leave them switched on.
    if [ ! -f "$build/fanlight" ] || grep -qs '^FANLIGHT_BENCH:BOOL=ON' "$build/CMakeCache.txt"; then
        cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=OFF
    fi
    cmake --build "$build" --parallel "$cores" --target fanlight
}

prepare_tests() {
    if command -v apt-get >/dev/null; then
        install_missing "$game_packages $test_packages ${EXTRA_PACKAGES:-}"
    else
        require_tools cmocka
    fi
    # Always configure: cmocka may be new since the last build.
    cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=OFF
    cmake --build "$build" --parallel "$cores"
}

prepare_bench() {
    if command -v apt-get >/dev/null; then
        install_missing "$game_packages $bench_packages ${EXTRA_PACKAGES:-}"
    else
        require_tools
    fi
    cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=ON
    cmake --build "$build" --parallel "$cores" --target fanlight-bench
}

# Preparation talks on standard error, which leaves standard output to the command's results.
case ${1:-} in
build)
    prepare_game >&2
    ;;
test)
    shift
    prepare_tests >&2
    cd -- "$build"
    exec ctest --parallel "$cores" --output-on-failure --no-tests=error "$@"
    ;;
package)
    EXTRA_PACKAGES="$packaging_packages ${EXTRA_PACKAGES:-}"
    prepare_game >&2
    # Only a system of Debian's family knows what a .deb must depend on.
    if command -v apt-get >/dev/null; then formats="TGZ;DEB"; else formats=TGZ; fi
    cd -- "$build"
    # The packages' folders would take on a strict umask, and shut other users out.
    umask 022
    # In the plain C locale, CPack cannot read from a path with accents.
    exec env LC_ALL=C.UTF-8 cpack -G "$formats"
    ;;
bench)
    shift
    prepare_bench >&2
    exec "$build/fanlight-bench" "$@"
    ;;
*)
    prepare_game >&2
    exec "$build/fanlight" "$@"
    ;;
esac
