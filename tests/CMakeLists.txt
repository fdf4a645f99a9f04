pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each tests/<folder>/test_<topic>.c is one cmocka program, named <folder>_<topic>.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c)
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "test_([^/]*)\\.c$" "\\1" name "${suite}")
  string(REPLACE "/" "_" name "${name}")
  add_executable(${name} ${suite})
  target_include_directories(${name} PRIVATE . "${PROJECT_SOURCE_DIR}/lib")
  target_link_libraries(${name} PRIVATE horsemusket_static PkgConfig::CMOCKA)
  horsemusket_compile_strictly(${name})
  add_test(NAME ${name} COMMAND ${name})
endforeach()
