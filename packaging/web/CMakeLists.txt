# The static site: the page, and the game as fanlight.js, fanlight.wasm and fanlight.data.
set(data ${CMAKE_CURRENT_BINARY_DIR}/data)

# The music is most of the download, so the site has it at a lower bit rate. The layers for danger
# are at the lowest already.
set(music_quality -0.7)
find_program(SOX sox REQUIRED)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/maps/* ${PROJECT_SOURCE_DIR}/shaders/*)
list(FILTER files EXCLUDE REGEX "\\.pyc?$")
foreach(file ${files})
    set(from ${PROJECT_SOURCE_DIR}/${file})
    get_filename_component(folder ${data}/${file} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    if(file MATCHES "/music-[a-z]+\\.ogg$")
        set(make ${SOX} -R ${from} -C ${music_quality} ${data}/${file})
    else()
        set(make ${CMAKE_COMMAND} -E copy ${from} ${data}/${file})
    endif()
    add_custom_command(OUTPUT ${data}/${file} COMMAND ${make} DEPENDS ${from} VERBATIM)
endforeach()
list(TRANSFORM files PREPEND ${data}/)
add_custom_target(site_data DEPENDS ${files})
add_dependencies(fanlight site_data)

set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
set_property(TARGET fanlight APPEND PROPERTY LINK_DEPENDS ${bridge} ${files})
target_link_options(fanlight PRIVATE
    --js-library=${bridge}
    --preload-file=packaging/web/data@/data
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createGame -sEXIT_RUNTIME
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check
    -sEXPORTED_FUNCTIONS=_main,_free,_host_drop,_host_map_error,_host_map_text,_host_note_fullscreen,_host_save
    -sEXPORTED_RUNTIME_METHODS=FS
    # Only the few functions between main and the wait for a frame are slowed down by this. The
    # one call by pointer among them is in run_command.
    -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_ADD=run_command)

# One page holds every licence, with those of the runtime that Emscripten links in.
file(GLOB licences CONFIGURE_DEPENDS ../licences/*)
set(page ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
string(ASCII 239 187 191 byte_order_mark) # Servers seldom say that a text is UTF-8.
file(READ ../../LICENSE text)
file(WRITE ${page} "${byte_order_mark}${text}")
function(add_licence name file)
    file(READ ${file} text)
    file(APPEND ${page} "\n\n======== ${name} ========\n\n${text}")
endfunction()
add_licence(Quicksand ../../assets/fonts/OFL.txt)
foreach(licence ${licences})
    get_filename_component(name ${licence} NAME_WE)
    add_licence(${name} ${licence})
endforeach()
add_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
add_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)

install(FILES index.html page.js saves.js sharing.js ../../assets/fanlight.svg ${page}
    DESTINATION .)
foreach(ending js wasm data)
    install(FILES ${PROJECT_BINARY_DIR}/fanlight.${ending} DESTINATION .)
endforeach()
