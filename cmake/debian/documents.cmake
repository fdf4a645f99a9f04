# Read by CPack before it packs Debian packages. Compresses the man pages, and puts beside each
# copyright file the changelog that Debian wants, which only names the release.
include("${CMAKE_CURRENT_LIST_DIR}/../glob.cmake")
horsemusket_literal(staged "${CPACK_TEMPORARY_DIRECTORY}")
file(GLOB documents "${staged}/*/usr/share/man/man1/*.1")
file(GLOB copyrights "${staged}/*/usr/share/doc/*/copyright")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC) # or SOURCE_DATE_EPOCH, if that is set
foreach(copyright IN LISTS copyrights)
  cmake_path(REPLACE_FILENAME copyright changelog OUTPUT_VARIABLE changelog)
  file(CONFIGURE OUTPUT "${changelog}" @ONLY CONTENT [[
@CPACK_PACKAGE_NAME@ (@CPACK_PACKAGE_VERSION@) unstable; urgency=medium

  * Release @CPACK_PACKAGE_VERSION@.

 -- @CPACK_PACKAGE_CONTACT@  @date@
]])
  list(APPEND documents "${changelog}")
endforeach()

file(CHMOD ${documents} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${documents} COMMAND_ERROR_IS_FATAL ANY)
