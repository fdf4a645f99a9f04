# The two programs of docs/networking.md. They are for reading, and are not installed.
foreach(name lockstep server)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE horsemusket_example_common)
  horsemusket_compile_strictly(${name})
endforeach()
