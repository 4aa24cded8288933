add_compile_options(${strict_warnings})

# Of base/platform_*.c and host/host_*.c, a build takes the one for its system.
if(WIN32)
    set(other_systems "posix|web")
elseif(EMSCRIPTEN)
    set(other_systems "windows|desktop")
else()
    set(other_systems "windows|web")
endif()

# Makes one library of a folder. The other arguments are what it may use.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/(main|(platform|host)_(${other_systems}))\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_module(base m)
add_module(terrain base)
add_module(physics terrain)
add_module(fan terrain)
add_module(game physics fan)
add_module(solver game)
add_module(render game PkgConfig::SDL)
add_module(audio game PkgConfig::SDL)
add_module(formats game PkgConfig::CJSON PkgConfig::TILED)

# The Tiled reader holds the game's own tileset, as a list of bytes, for maps that come without it.
set(own_tileset ${PROJECT_SOURCE_DIR}/maps/tiled/fanlight.tsx)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own_tileset})
file(READ ${own_tileset} own_tileset_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," own_tileset_bytes ${own_tileset_bytes})
file(GENERATE OUTPUT own_tileset.inc CONTENT "${own_tileset_bytes}\n")
target_include_directories(formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_module(app formats render audio)
add_module(editor app solver)
add_module(screens editor)
add_module(host screens)

add_module(cli host)
target_compile_definitions(cli PRIVATE FANLIGHT_VERSION="${PROJECT_VERSION}")

add_executable(fanlight cli/main.c)
target_link_libraries(fanlight PRIVATE cli)
set_target_properties(fanlight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Windows lets few users make a symbolic link, so a build there gets a copy each time CMake runs.
function(link_folder folder link)
    if(CMAKE_HOST_WIN32)
        file(REMOVE_RECURSE ${link})
        file(COPY ${folder}/ DESTINATION ${link})
    else()
        file(CREATE_LINK ${folder} ${link} SYMBOLIC)
    endif()
endfunction()

# The game looks for its files in data/ beside itself. With links, an edit needs no new build.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
foreach(folder assets maps shaders)
    link_folder(${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/data/${folder})
endforeach()
