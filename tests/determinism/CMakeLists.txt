# .ci/run builds this for each compiler and system, so it needs no more than the simulation does.
add_executable(fanlight-hashes hashes.c ../support/random_map.c ../support/random_replay.c)
target_include_directories(fanlight-hashes PRIVATE ..)
target_link_libraries(fanlight-hashes PRIVATE formats)
target_compile_options(fanlight-hashes PRIVATE -Wall -Wextra)
set_target_properties(fanlight-hashes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
    target_link_options(fanlight-hashes PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
