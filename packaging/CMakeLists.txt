# What `cmake --install` puts under its prefix, and the packages that CPack makes of that.
#
# The game finds its files in data/ beside the executable, just as in the build folder. Relative
# links lead from bin/ to the executable, and from there to the files, so the tree may be moved.
set(program_folder lib/fanlight)
# Under the prefix ~/.local, share/fanlight would be the folder of the player's saves.
set(data_folder share/games/fanlight)

# Installs `path` as a link to `target`. Both are relative to the prefix.
function(install_link path target)
    get_filename_component(folder ${path} DIRECTORY)
    file(RELATIVE_PATH route /${folder} /${target})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/links/${folder})
    file(CREATE_LINK ${route} ${CMAKE_CURRENT_BINARY_DIR}/links/${path} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/links/${path} DESTINATION ${folder})
endfunction()

# The library is installed with the game, and so is built with it.
add_dependencies(fanlight fanlight_core)
install(TARGETS fanlight DESTINATION ${program_folder})
install_link(bin/fanlight ${program_folder}/fanlight)
install_link(${program_folder}/data ${data_folder})

# docs/ stays beside maps/, where each map's $schema looks for it.
install(DIRECTORY ../assets ../docs ../maps ../shaders DESTINATION ${data_folder}
    PATTERN *.py EXCLUDE
    PATTERN __pycache__ EXCLUDE
    PATTERN synth EXCLUDE
    PATTERN play.* EXCLUDE)
install_link(share/doc/fanlight/manual ${data_folder}/docs)
install(FILES ../LICENSE DESTINATION share/doc/fanlight)
install(DIRECTORY licences DESTINATION share/doc/fanlight)
install_link(share/doc/fanlight/font-licence.txt ${data_folder}/assets/fonts/OFL.txt)

configure_file(fanlight.6.in fanlight.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/fanlight.6 DESTINATION share/man/man6)
install(FILES fanlight.desktop DESTINATION share/applications)
install(FILES ../assets/fanlight.svg DESTINATION share/icons/hicolor/scalable/apps)

# A .deb must name a maintainer, and the project has none. The last commit's author stands in.
if(NOT CPACK_PACKAGE_CONTACT)
    execute_process(COMMAND git log -1 "--format=%an <%ae>"
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT CPACK_PACKAGE_CONTACT)
    set(CPACK_PACKAGE_CONTACT unknown)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME fanlight)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer about a lantern whose light the walls cut")
set(CPACK_PACKAGE_DESCRIPTION "\
Your lantern throws a fan of light, and whatever the fan shows is what the
shot hits. It comes with a campaign, a map editor, Tiled and LDtk import,
and a solver. It needs OpenGL 3.3.")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these at run time, so dpkg-shlibdeps cannot see them: GL for a window, EGL for none.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl1, libegl-mesa0")
include(CPack)
