cmake_minimum_required(VERSION 3.19)
project(Fanlight VERSION 1.0.0 LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(FANLIGHT_GAME "Build the game and its tests, and not only the library" ${is_top_level})
option(FANLIGHT_WERROR "Treat warnings in src as errors" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# Fused multiply-add rounds differently on each compiler, which would break replays. Another
# project's fast arithmetic would break the clipping, and the tests for NaN.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
# The x87 unit, which is the default on 32-bit x86, would break replays too.
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
    add_compile_options(-msse2 -mfpmath=sse)
endif()

set(strict_warnings
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
    $<$<BOOL:${FANLIGHT_WERROR}>:-Werror>)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    # Enumerators are C's only true integer constants, so they often meet doubles. C++ forbids that.
    list(APPEND strict_warnings -Wno-enum-float-conversion)
endif()
if(MINGW)
    # Its own isnan and isinf draw this warning.
    list(APPEND strict_warnings -Wno-float-conversion)
endif()

if(FANLIGHT_GAME)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
add_subdirectory(src/library)
if(NOT FANLIGHT_GAME)
    return()
endif()

option(FANLIGHT_BENCH "Build fanlight-bench, which needs CGAL and Box2D 2.4" OFF)
# Installing and packaging need only the game, so they do not build the tests first.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

# The least versions are those of Ubuntu 22.04.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson>=1.7.15)
pkg_check_modules(TILED REQUIRED IMPORTED_TARGET zlib>=1.2.11 libzstd>=1.4.8 expat>=2.4.7)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET
    SDL2_image>=2.0.5 SDL2_mixer>=2.0.4 SDL2_ttf>=2.0.18 sdl2>=2.0.20 vorbisfile>=1.3.7)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)

# Some of SDL's flags are unwanted: feature macros that would override ours, and on Windows its own
# start of the program.
foreach(property COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(flags TARGET PkgConfig::SDL PROPERTY INTERFACE_${property})
    list(FILTER flags EXCLUDE REGEX "_SOURCE|SDL_main|SDL2main|-mwindows")
    set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_${property} ${flags})
endforeach()
target_compile_definitions(PkgConfig::SDL INTERFACE SDL_MAIN_HANDLED)

add_subdirectory(src)
if(WIN32)
    add_subdirectory(packaging/windows)
elseif(EMSCRIPTEN)
    add_subdirectory(packaging/web)
else()
    add_subdirectory(packaging)
    add_subdirectory(examples)
    target_compile_options(battle PRIVATE ${strict_warnings})
endif()
add_subdirectory(tests/bench)
add_subdirectory(tests/determinism)
add_subdirectory(tests/fuzz)

enable_testing()
if(CMOCKA_FOUND)
    add_subdirectory(tests)
else()
    message(STATUS "cmocka was not found, so the tests are off")
endif()
