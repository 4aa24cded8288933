# The game's build takes this in. It is also a project of its own, for an installed library.
cmake_minimum_required(VERSION 3.19)
project(Battle LANGUAGES C)

if(NOT TARGET Fanlight::core)
    find_package(Fanlight 1.0 REQUIRED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_executable(battle battle.c)
target_link_libraries(battle PRIVATE Fanlight::core PkgConfig::SDL2)
