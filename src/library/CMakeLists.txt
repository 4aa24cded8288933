# The library needs nothing of the rest of the build, so that another project can take it alone.
include(GNUInstallDirs)
add_library(fanlight_core fanlight.c)
add_library(Fanlight::core ALIAS fanlight_core)
set_target_properties(fanlight_core PROPERTIES
    OUTPUT_NAME fanlight EXPORT_NAME core POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET default
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(fanlight_core
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(fanlight_core PRIVATE ${strict_warnings})
target_link_libraries(fanlight_core PRIVATE m)

# Inside another project it installs nothing, and the game's packages for other systems lack it.
if(is_top_level AND NOT (FANLIGHT_GAME AND (WIN32 OR EMSCRIPTEN)))
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Fanlight)
    install(TARGETS fanlight_core EXPORT Fanlight)
    install(FILES ${PROJECT_SOURCE_DIR}/include/fanlight.h TYPE INCLUDE)
    install(EXPORT Fanlight NAMESPACE Fanlight:: FILE FanlightConfig.cmake
        DESTINATION ${package_folder})
    write_basic_package_version_file(FanlightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/FanlightConfigVersion.cmake
        DESTINATION ${package_folder})
endif()
