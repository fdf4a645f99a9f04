file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*.yaml")
add_custom_command(OUTPUT bundle.c
  COMMAND "${CMAKE_COMMAND}" "-DDATA_DIR=${PROJECT_SOURCE_DIR}/data" -DOUTPUT=bundle.c
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${data} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake" VERBATIM)

add_library(horsemusket_static STATIC ${sources} bundle.c)
target_include_directories(horsemusket_static PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
target_link_libraries(horsemusket_static PRIVATE PkgConfig::YAML)
horsemusket_compile_strictly(horsemusket_static)
