cmake_minimum_required(VERSION 3.21)

file(STRINGS include/horsemusket/base.h version_lines REGEX "^#define HM_VERSION_")
string(REGEX MATCHALL " [0-9]+ " version "${version_lines}")
string(REPLACE " " "" version "${version}")
string(REPLACE ";" "." version "${version}")
project(horsemusket VERSION ${version} LANGUAGES C
  DESCRIPTION "A referee for horse-and-musket wargames")

option(HORSEMUSKET_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HORSEMUSKET_WERROR "Treat compiler warnings as errors" OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)

function(horsemusket_compile_strictly target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla
    -Wstrict-prototypes -Wmissing-prototypes $<$<BOOL:${HORSEMUSKET_WERROR}>:-Werror>)
endfunction()

add_subdirectory(lib)
if(HORSEMUSKET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
