# In the build that mutate.py makes, the shared library exports all its functions and every test
# links to it, so that a fault reaches them all by one link.
if(CMAKE_BUILD_TYPE STREQUAL "Mutation")
  set_target_properties(horsemusket_objects PROPERTIES C_VISIBILITY_PRESET default)
  set_target_properties(horsemusket PROPERTIES LINK_OPTIONS "")
  get_target_property(libraries horsemusket_test_settings INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM libraries REPLACE horsemusket_static horsemusket)
  set_target_properties(horsemusket_test_settings PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")
endif()

if(whole_product)
  horsemusket_add_script_test(mutation_faults test_faults.py python3)
  set_tests_properties(mutation_faults PROPERTIES LABELS mutation)
endif()
