cmake_minimum_required(VERSION 3.18)
project(Fanlight VERSION 1.0.0 LANGUAGES C)

option(FANLIGHT_WERROR "Treat warnings in src as errors" OFF)
option(FANLIGHT_BENCH "Build fanlight-bench, which needs CGAL and Box2D 2.4" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Installing and packaging need only the game, so they do not build the tests first.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

# Fused multiply-add rounds differently on each compiler, which would break replays.
add_compile_options(-ffp-contract=off -fno-math-errno)

find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(TILED REQUIRED IMPORTED_TARGET zlib libzstd expat)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_mixer SDL2_ttf vorbisfile)
# SDL2_mixer passes on feature macros from the libraries that it uses, which would override ours.
list(FILTER SDL_CFLAGS_OTHER EXCLUDE REGEX "_SOURCE")
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS ${SDL_CFLAGS_OTHER})
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)

add_subdirectory(src)
add_subdirectory(packaging)
add_subdirectory(tests/bench)
add_subdirectory(tests/fuzz)

enable_testing()
if(CMOCKA_FOUND)
    add_subdirectory(tests)
else()
    message(STATUS "cmocka was not found, so the tests are off")
endif()
