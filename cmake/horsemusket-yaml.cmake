# Defines horsemusket::yaml, if libyaml can be had: from the target that HORSEMUSKET_YAML_TARGET
# names, else from libyaml's own target `yaml`, else from the system. The build and the installed
# package both read this file.
if(TARGET horsemusket::yaml)
  return()
endif()

if(HORSEMUSKET_YAML_TARGET)
  if(NOT TARGET ${HORSEMUSKET_YAML_TARGET})
    message(FATAL_ERROR "HORSEMUSKET_YAML_TARGET is ${HORSEMUSKET_YAML_TARGET}, which is not a "
      "target. Define it before adding horsemusket.")
  endif()
  add_library(horsemusket::yaml INTERFACE IMPORTED)
  target_link_libraries(horsemusket::yaml INTERFACE ${HORSEMUSKET_YAML_TARGET})
elseif(TARGET yaml)
  add_library(horsemusket::yaml INTERFACE IMPORTED)
  target_link_libraries(horsemusket::yaml INTERFACE yaml)
else()
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(HORSEMUSKET_PC_YAML QUIET yaml-0.1)
  endif()
  find_path(HORSEMUSKET_YAML_INCLUDE_DIR yaml.h HINTS ${HORSEMUSKET_PC_YAML_INCLUDE_DIRS})
  find_library(HORSEMUSKET_YAML_LIBRARY yaml HINTS ${HORSEMUSKET_PC_YAML_LIBRARY_DIRS})
  if(HORSEMUSKET_YAML_INCLUDE_DIR AND HORSEMUSKET_YAML_LIBRARY)
    add_library(horsemusket::yaml UNKNOWN IMPORTED)
    set_target_properties(horsemusket::yaml PROPERTIES
      IMPORTED_LOCATION "${HORSEMUSKET_YAML_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${HORSEMUSKET_YAML_INCLUDE_DIR}")
  endif()
endif()
