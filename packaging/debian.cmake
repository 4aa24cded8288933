# CPack runs this on the installed tree, just before it packs it. It makes the changes that Debian's
# policy asks of a .deb, and leaves the archive as it is.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${prefix}/share/doc/fanlight)

# A game starts from /usr/games. That is as deep as bin/, so the link still leads to the executable.
file(COPY ${prefix}/bin/fanlight DESTINATION ${prefix}/games)

file(RENAME ${documents}/LICENSE ${documents}/copyright)
file(READ ${documents}/font-licence.txt font_licence)
file(APPEND ${documents}/copyright "\nThe font Quicksand has its own licence:\n\n${font_licence}")

# The project's history is its commits, so the changelog only names the version.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog "\
fanlight (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Fanlight ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

execute_process(
    COMMAND gzip --best --no-name ${documents}/changelog ${prefix}/share/man/man6/fanlight.6
    COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${prefix}/share/lintian/overrides/fanlight "\
# Text is laid out for this very font, which every other build of the game carries too.
fanlight: duplicate-font-file *
# Scripts call the commands that convert and check maps as /usr/bin/fanlight.
fanlight: package-section-games-but-has-usr-bin
")
