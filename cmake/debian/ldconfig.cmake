# Read by CPack once it has packed Debian packages. CPack gives a library scripts that call ldconfig,
# and has no switch for them. Debian wants a trigger in their place.
list(FILTER CPACK_PACKAGE_FILES INCLUDE REGEX "/libhorsemusket[0-9]+_[^/]*$")
set(unpacked "${CPACK_TOPLEVEL_DIRECTORY}/runtime")
execute_process(COMMAND dpkg-deb --raw-extract "${CPACK_PACKAGE_FILES}" "${unpacked}"
  COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${unpacked}/DEBIAN/postinst" "${unpacked}/DEBIAN/postrm")
file(WRITE "${unpacked}/DEBIAN/triggers" "activate-noawait ldconfig\n")
file(CHMOD "${unpacked}/DEBIAN/triggers" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND dpkg-deb --root-owner-group --build "${unpacked}" "${CPACK_PACKAGE_FILES}"
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
