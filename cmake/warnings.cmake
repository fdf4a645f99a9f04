# Holds a target to standard C11 and the project's warnings. None of it reaches a target's users.
function(horsemusket_compile_strictly target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${HORSEMUSKET_WERROR}>:/WX>)
  elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla
      -Wstrict-prototypes -Wmissing-prototypes $<$<BOOL:${HORSEMUSKET_WERROR}>:-Werror>)
  endif()
endfunction()
