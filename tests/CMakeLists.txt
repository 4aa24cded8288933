add_compile_options(-Wall -Wextra)

get_directory_property(modules DIRECTORY ${PROJECT_SOURCE_DIR}/src BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM modules fanlight)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
if(WIN32)
    list(FILTER support_sources EXCLUDE REGEX "_posix\\.c$")
    # These are about the signals, links and owners of POSIX.
    list(REMOVE_ITEM test_sources base/test_killed_saves.c base/test_links.c)
else()
    list(FILTER support_sources EXCLUDE REGEX "_windows\\.c$")
    list(FILTER test_sources EXCLUDE REGEX "^windows/")
endif()

add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC ${modules} Fanlight::core PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
    _XOPEN_SOURCE=700
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BUILD_DIR="${PROJECT_BINARY_DIR}")

# Test programs find the data folder as the game does: beside themselves.
link_folder(${PROJECT_BINARY_DIR}/data ${CMAKE_CURRENT_BINARY_DIR}/data)

# Each FOLDER/test_NAME.c is one program, and the test FOLDER.NAME.
foreach(source ${test_sources})
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

# These count calls to the allocator: see support/allocations.h. On Windows the libraries are static,
# and --wrap would count their calls too. So there a copy of the one file that allocates is counted.
if(WIN32)
    set_property(SOURCE ../src/base/memory.c PROPERTY COMPILE_DEFINITIONS
        malloc=__wrap_malloc calloc=__wrap_calloc realloc=__wrap_realloc)
    set_property(SOURCE support/allocations.c PROPERTY COMPILE_DEFINITIONS
        __real_malloc=malloc __real_calloc=calloc __real_realloc=realloc)
endif()
foreach(name app.loop app.reload app.results audio.mix formats.saves game.allocation game.busy_rooms
        render.frame render.overview)
    if(WIN32)
        target_sources(${name} PRIVATE ../src/base/memory.c)
    else()
        target_link_options(${name} PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    endif()
endforeach()

target_link_options(app.stack PRIVATE
    LINKER:--wrap=audio_set_scene,--wrap=audio_set_paused,--wrap=renderer_use_font)
target_link_options(app.soak_screens PRIVATE LINKER:--wrap=SDL_GetBasePath,--wrap=system_write_file)

# This one starts the executable itself.
add_dependencies(app.program fanlight)
target_compile_definitions(app.program PRIVATE GAME_FILE_NAME="fanlight${CMAKE_EXECUTABLE_SUFFIX}")

if(WIN32)
    # Windows looks for a program's libraries beside it. cmocka's needs the compiler's own.
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libgcc_s_seh-1.dll
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(GLOB libraries ${CMOCKA_LIBRARY_DIRS}/../bin/*cmocka*.dll ${runtime})
    file(COPY ${libraries} DESTINATION .)
    # The rest are shell scripts. windows/check.sh plays in a real window.
    return()
endif()

add_test(NAME layers.includes
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_includes.sh ${PROJECT_SOURCE_DIR}/src)
add_test(NAME layers.refusals COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/test_refusals.sh)

add_test(NAME docs.links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_links.sh ${PROJECT_SOURCE_DIR})
add_test(NAME cli.manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_manual.sh
    $<TARGET_FILE:fanlight> ${PROJECT_BINARY_DIR}/packaging/fanlight.6)

# These play in a real window.
foreach(name first_room icon sigterm)
    add_test(NAME app.${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/test_${name}.sh $<TARGET_FILE:fanlight>)
    set_tests_properties(app.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

# library.installed builds this in a project of its own. It is declared here for the linter.
add_library(library_user OBJECT EXCLUDE_FROM_ALL library/user/main.c)
target_link_libraries(library_user PRIVATE Fanlight::core)

add_test(NAME library.example
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/test_example.sh $<TARGET_FILE:battle>)
add_test(NAME library.installed
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/test_installed.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(library.example library.installed PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
