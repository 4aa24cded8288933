# The zip for Windows: the two programs, with the game's files in data/ beside them.
enable_language(RC)

# Every program that links the game's code needs the manifest, or its paths would not be UTF-8.
configure_file(fanlight.rc.in fanlight.rc @ONLY)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/fanlight.rc)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/fanlight.rc PROPERTY OBJECT_DEPENDS
    ${CMAKE_CURRENT_SOURCE_DIR}/fanlight.ico ${CMAKE_CURRENT_SOURCE_DIR}/fanlight.manifest)
target_sources(base INTERFACE $<TARGET_OBJECTS:resources>)
add_dependencies(base resources)

# Windows' terminals leave it to the program to expand *.json, which CRT_glob.o switches on.
set_target_properties(fanlight PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(fanlight PRIVATE -l:CRT_glob.o LINKER:--gc-sections)

add_executable(terminal terminal.c $<TARGET_OBJECTS:resources>)
set_target_properties(terminal PROPERTIES
    OUTPUT_NAME fanlight SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(fanlight terminal)

install(TARGETS fanlight terminal DESTINATION .)
install(DIRECTORY ../../assets ../../docs ../../maps ../../shaders DESTINATION data
    PATTERN *.py EXCLUDE
    PATTERN __pycache__ EXCLUDE
    PATTERN synth EXCLUDE
    PATTERN play.* EXCLUDE)
install(FILES README.txt DESTINATION .)
install(FILES ../../LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ../licences DESTINATION .)
install(FILES MinGW-w64.txt DESTINATION licences)

set(CPACK_GENERATOR ZIP)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME fanlight-${PROJECT_VERSION}-windows)
include(CPack)
