# Any compiler builds the targets, and replays their seeds and the inputs that once found a fault.
horsemusket_add_test_library(fuzz_targets horsemusket_test_support .)

add_executable(fuzz_replay test_replay.c)
target_link_libraries(fuzz_replay PRIVATE fuzz_targets)
horsemusket_compile_test(fuzz_replay)
horsemusket_glob(inputs GLOB seeds/* faults/*)
add_test(NAME fuzz_replay COMMAND fuzz_replay ${inputs}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(fuzz_replay PROPERTIES LABELS fuzz TIMEOUT 600)

# tests/fuzz/run links them with libFuzzer.
if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  add_executable(fuzzer fuzzer.c)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
