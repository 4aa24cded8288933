add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
    $<$<BOOL:${FANLIGHT_WERROR}>:-Werror>)

# Makes one library of a folder. The other arguments are what it may use.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_module(base m)
