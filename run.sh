#!/bin/sh
# Installs what is missing, builds into build/, and runs the result.
#
#   ./run.sh [ARGS]         plays, or runs any other command: try --help
#   ./run.sh build          only builds
#   ./run.sh test           builds and runs the tests, which need no display or sound card
#   ./run.sh package        builds, and leaves a .tar.gz and a .deb in build/
#   ./run.sh windows        leaves a zip for Windows in build/
#   ./run.sh web            leaves a static site in build/web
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
test_packages="g++ libcmocka-dev xvfb xdotool x11-utils"
packaging_packages="dpkg-dev file"
port_packages="cmake make ninja-build pkg-config dpkg-dev"
windows_packages="gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32"
web_packages="sox libsox-fmt-base"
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
            apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=600 "$@"
    fi
}

# MSYS2 has a pacman too, so it is asked about first.
print_install_line() {
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        printf 'pacman -S --needed'
        for name in cc cmake ninja pkgconf SDL2 SDL2_image SDL2_mixer SDL2_ttf libvorbis cjson \
            zlib zstd expat cmocka; do
            printf ' %s' "$MINGW_PACKAGE_PREFIX-$name"
        done
        echo
    elif command -v dnf >/dev/null; then
        echo sudo dnf install gcc make cmake pkgconf-pkg-config SDL2-devel SDL2_image-devel \
            SDL2_mixer-devel SDL2_ttf-devel libvorbis-devel cjson-devel zlib-devel libzstd-devel \
            expat-devel libcmocka-devel mesa-dri-drivers mesa-libGL mesa-libEGL
    elif command -v pacman >/dev/null; then
        echo sudo pacman -S --needed gcc make cmake pkgconf sdl2 sdl2_image sdl2_mixer sdl2_ttf \
            libvorbis cjson zlib zstd expat cmocka mesa
    elif command -v brew >/dev/null; then
        echo brew install cmake pkgconf sdl2 sdl2_image sdl2_mixer sdl2_ttf libvorbis cjson zlib \
            zstd expat cmocka
    else
        echo "(This script knows apt, dnf, pacman, Homebrew and MSYS2: see docs/installing.md.)"
    fi
}

# require_tools [LIBRARY]...
require_tools() {
    missing=
    for tool in cc cmake pkg-config; do
        command -v "$tool" >/dev/null || missing="$missing $tool"
    done
    for library in sdl2 SDL2_image SDL2_mixer SDL2_ttf vorbisfile libcjson zlib libzstd expat "$@"; do
        pkg-config --exists "$library" 2>/dev/null || missing="$missing $library"
    done
    if [ -n "$missing" ]; then
        echo "Fanlight needs these, which were not found:$missing"
        echo "Install them, then run this again:"
        echo
        print_install_line
        exit 1
    fi
}

# prepare_packages DEBIAN_PACKAGES [LIBRARY]...
prepare_packages() {
    if command -v apt-get >/dev/null; then
        install_missing "$game_packages $1 ${EXTRA_PACKAGES:-}"
    else
        shift
        require_tools "$@"
    fi
}

prepare_game() {
    prepare_packages ""
    # The peers may be gone since the last benchmark, so the game does not leave them switched on.
    if [ ! -f "$build/fanlight" ] || grep -qs '^FANLIGHT_BENCH:BOOL=ON' "$build/CMakeCache.txt"; then
        cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=OFF
    fi
    cmake --build "$build" --parallel "$cores" --target fanlight
}

prepare_tests() {
    prepare_packages "$test_packages" cmocka
    # Always configure: cmocka may be new since the last build.
    cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=OFF
    cmake --build "$build" --parallel "$cores"
}

prepare_bench() {
    prepare_packages "$bench_packages"
    cmake -S "$root" -B "$build" -DFANLIGHT_BENCH=ON
    cmake --build "$build" --parallel "$cores" --target fanlight-bench
}

# build_port SYSTEM DEBIAN_PACKAGES
build_port() {
    if command -v apt-get >/dev/null; then
        install_missing "$port_packages $2 ${EXTRA_PACKAGES:-}"
    fi
    "$root/packaging/ports/build.sh" "$1"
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
windows)
    build_port windows "$windows_packages" >&2
    ;;
web)
    build_port web "$web_packages" >&2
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
