# CPack: the target `package_source` makes a source archive, and `package` Debian packages.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME libhorsemusket)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for horse-and-musket wargames")
set(CPACK_PACKAGE_VENDOR libhorsemusket)
set(CPACK_PACKAGE_CONTACT "libhorsemusket <packages@libhorsemusket.invalid>") # it has no mailbox
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "libhorsemusket-${PROJECT_VERSION}")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/package/cpack-run.cmake")
configure_file(cmake/cpack-run.cmake.in "${CPACK_PROJECT_CONFIG_FILE}" @ONLY)

set(CPACK_GENERATOR TGZ)
find_program(HORSEMUSKET_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(HORSEMUSKET_SHLIBDEPS)
if(HORSEMUSKET_SHARED AND HORSEMUSKET_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CPACK_GENERATOR DEB)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS # whatever the umask
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SOURCE libhorsemusket)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${PROJECT_BINARY_DIR}/lib")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=") # a later version only adds

# horsemusket_package(COMPONENT PACKAGE SECTION DEPENDS DESCRIPTION...). Shared libraries of the
# system are added to DEPENDS by dpkg-shlibdeps.
function(horsemusket_package component package section depends)
  string(TOUPPER "CPACK_DEBIAN_${component}" prefix)
  list(JOIN ARGN "\n" description)
  set(${prefix}_PACKAGE_NAME ${package} PARENT_SCOPE)
  set(${prefix}_PACKAGE_SECTION ${section} PARENT_SCOPE)
  set(${prefix}_PACKAGE_DEPENDS "${depends}" PARENT_SCOPE)
  set(${prefix}_DESCRIPTION "${description}" PARENT_SCOPE)
  set(CPACK_COMPONENTS_ALL ${CPACK_COMPONENTS_ALL} ${component} PARENT_SCOPE)
  # Debian wants the licence in every package. No other install has these copies.
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package}" RENAME copyright
    COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

set(runtime libhorsemusket${PROJECT_VERSION_MAJOR})
horsemusket_package(horsemusket_runtime ${runtime} libs ""
  "A C library that knows what is legal, what happens, what the odds are and how"
  "to play, under several sets of rules. This is the shared library.")
horsemusket_package(horsemusket_development libhorsemusket-dev libdevel
  "${runtime} (= ${PROJECT_VERSION}), libyaml-dev"
  "The headers, the static library, the pkg-config file and CMake package, the"
  "manual, and a copy of the data to read and extend.")
if(HORSEMUSKET_EXAMPLES)
  horsemusket_package(horsemusket_programs horsemusket misc "${runtime} (>= ${PROJECT_VERSION})"
    "Programs to play a battle, replay a save, test a scenario's balance and check"
    "a file.")
endif()
if(TARGET hm-board)
  set(CPACK_DEBIAN_HORSEMUSKET_PROGRAMS_PACKAGE_RECOMMENDS fonts-dejavu-core)
endif()

include(CPack)
