# The script `run` makes the long run.
add_executable(soak soak.c battles.c game.c)
target_link_libraries(soak PRIVATE horsemusket_test_support)
horsemusket_compile_test(soak)

if(whole_product)
  horsemusket_add_script_test(soak_ranges test_ranges.sh bash)
  set_tests_properties(soak_ranges PROPERTIES LABELS soak TIMEOUT 600)
endif()
