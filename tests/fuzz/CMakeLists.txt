# These link only with Clang, so no ordinary build makes them: run.sh does.
add_compile_options(-Wall -Wextra)

add_library(fuzz_support OBJECT EXCLUDE_FROM_ALL folder.c mutate.c play.c)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC formats)
target_compile_definitions(fuzz_support PUBLIC _XOPEN_SOURCE=700 BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer
    LINKER:--wrap=map_origin_add,--wrap=source_load,--wrap=system_write_file)

file(GLOB readers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds seeds/*)
foreach(reader ${readers})
    add_executable(fuzz-${reader} EXCLUDE_FROM_ALL fuzz_${reader}.c)
    target_link_libraries(fuzz-${reader} PRIVATE fuzz_support)
endforeach()
