#!/bin/sh
# Builds the game's libraries for another system, as static ones, each by its own build files.
#
# Usage: libraries.sh SOURCES PREFIX TOOLCHAIN_FILE NAME...
#
# SOURCES has a folder for each NAME, which is that of its Debian source package. One that is
# missing is fetched with apt. A library that is in PREFIX already is not built again.
# CROSS_CC and CROSS_AR name the toolchain's compiler and archiver.
set -eu
sources=$1
prefix=$2
toolchain=$3
shift 3

# The system's own lists are left alone, so this needs no root.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Mirrors often lack the sources of security updates. Each point release takes those in.
list_source_packages() {
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016 # The dollars are apt's.
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | sed -nE '/-security /d; s/^(Debian|Ubuntu) //p' |
        sort -u >"$sources/apt/sources.list"
    source_apt update
}

fetch() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt, these libraries' sources cannot be fetched: $*"
        echo "Unpack each as $sources/NAME, then run this again. docs/installing.md has the versions."
        exit 1
    fi
    # Builds for two systems may run side by side.
    exec 9>"$sources/lock"
    flock 9
    list_source_packages
    for source; do
        if [ ! -d "$sources/$source" ]; then
            echo "Fetching the source of $source"
            rm -rf "$sources/download"
            mkdir "$sources/download"
            (cd "$sources/download" && source_apt source "$source" >/dev/null)
            mv "$sources"/download/*/ "$sources/$source"
        fi
    done
    rm -rf "$sources/download"
    exec 9>&-
}

# install_with_cmake SUBFOLDER OPTION...
install_with_cmake() {
    folder=$sources/$name/$1
    shift
    if [ ! -f "$folder/CMakeLists.txt" ]; then
        echo "This release of $name is too old to have CMake files. Unpack a newer one as $sources/$name."
        return 1
    fi
    rm -rf "$work"
    cmake -S "$folder" -B "$work" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffunction-sections" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_POSITION_INDEPENDENT_CODE=OFF -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "$@" &&
        cmake --build "$work" --target install
}

# SDL's companions write a file for pkg-config only when they are built as shared libraries.
#
# describe LIBRARY REQUIRES
describe() {
    version=$(sed -n 's/^#define SDL_[A-Z]*_\(MAJOR_VERSION\|MINOR_VERSION\|PATCHLEVEL\) *//p' \
        "$prefix/include/SDL2/SDL_${1#SDL2_}.h" | paste -sd .)
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" "Requires: $2" \
        "Libs: -l$1" >"$prefix/lib/pkgconfig/$1.pc"
}

# switched_off PREFIX WORD...
switched_off() {
    start=$1
    shift
    for word; do
        echo "-D$start$word=OFF"
    done
}

# Only what the game reads is left in: PNG, SVG, Ogg Vorbis and fonts.
# shellcheck disable=SC2046 # The options split into one a word.
install_library() {
    case $name in
    libsdl2)
        install_with_cmake . $(switched_off SDL_ SHARED TEST OFFSCREEN VULKAN RENDER)
        ;;
    libsdl2-image)
        install_with_cmake . $(switched_off SDL2IMAGE_ SAMPLES VENDORED AVIF BMP GIF JPG JXL LBM \
            PCX PNM QOI TGA TIF WEBP XCF XPM XV) && describe SDL2_image sdl2
        ;;
    libsdl2-mixer)
        install_with_cmake . -DSDL2MIXER_VORBIS=VORBISFILE $(switched_off SDL2MIXER_ SAMPLES \
            VENDORED VORBIS_VORBISFILE_SHARED CMD FLAC MOD MP3 MIDI OPUS WAVPACK) &&
            describe SDL2_mixer "sdl2 vorbisfile"
        ;;
    libsdl2-ttf)
        install_with_cmake . $(switched_off SDL2TTF_ SAMPLES VENDORED HARFBUZZ) &&
            describe SDL2_ttf "sdl2 freetype2"
        ;;
    freetype)
        install_with_cmake . -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
            -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
        ;;
    libogg)
        install_with_cmake . -DINSTALL_DOCS=OFF
        ;;
    libvorbis)
        install_with_cmake .
        ;;
    cjson)
        install_with_cmake . $(switched_off ENABLE_ CJSON_TEST CUSTOM_COMPILER_FLAGS PUBLIC_SYMBOLS)
        ;;
    zlib)
        # Its CMake files insist on a shared library, for which Debian's source lacks a file.
        # Its other scripts cannot take a path with a space, so they see only relative ones.
        rm -rf "$work" && cp -R "$sources/zlib" "$work" &&
            (cd "$work" && CC=$CROSS_CC AR=$CROSS_AR RANLIB="$CROSS_AR s" \
                sh ./configure --static --prefix=../.. && make install)
        ;;
    libzstd)
        install_with_cmake build/cmake $(switched_off ZSTD_ BUILD_PROGRAMS BUILD_SHARED \
            LEGACY_SUPPORT MULTITHREAD_SUPPORT)
        ;;
    expat)
        # Debian's patches need XML_DTD to be 1, and the CMake option defines it as nothing.
        install_with_cmake expat -DEXPAT_DTD=OFF -DCMAKE_C_FLAGS=-DXML_DTD=1 \
            $(switched_off EXPAT_BUILD_ TOOLS EXAMPLES TESTS DOCS)
        ;;
    cmocka)
        install_with_cmake . -DWITH_EXAMPLES=OFF
        ;;
    esac
}

# pkg-config splits a path at its spaces, unless it has worked that path out by itself.
make_paths_relative() {
    # shellcheck disable=SC2016 # The dollars are pkg-config's.
    find "$prefix/lib" -name '*.pc' -exec sed -i -E -e 's#^((exec_)?prefix)=.*#\1=${pcfiledir}/../..#' \
        -e 's#^libdir=.*#libdir=${pcfiledir}/..#' \
        -e 's#^includedir=.*#includedir=${pcfiledir}/../../include#' \
        -e '/^Name: cmocka/,$ s#-L.* -l#-L${pcfiledir}/.. -l#' \
        -e '/^Name: cmocka/,$ s#-I.*#-I${pcfiledir}/../../include#' {} +
}

mkdir -p "$sources" "$prefix/built" "$prefix/work"
missing=
for name; do
    [ -d "$sources/$name" ] || missing="$missing $name"
done
# shellcheck disable=SC2086 # The list splits into one name a word.
[ -z "$missing" ] || fetch $missing

for name; do
    work=$prefix/work/$name
    if [ ! -f "$prefix/built/$name" ]; then
        echo "Building $name"
        if ! install_library >"$prefix/$name.log" 2>&1; then
            tail -n 30 "$prefix/$name.log"
            echo "$name could not be built. The whole story is in $prefix/$name.log"
            exit 1
        fi
        make_paths_relative
        rm -rf "$work"
        mv "$prefix/$name.log" "$prefix/built/$name"
    fi
done
