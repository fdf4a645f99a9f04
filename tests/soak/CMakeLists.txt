# Built with the tests, but never run as one: see the script `run`.
add_executable(soak soak.c)
target_include_directories(soak PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(soak PRIVATE horsemusket::static)
horsemusket_compile_strictly(soak)
