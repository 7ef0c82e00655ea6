add_library(command_helpers STATIC command.c)
target_link_libraries(command_helpers PUBLIC test_common mclower_static)
target_compile_definitions(command_helpers PRIVATE MCLOWER_COMMAND="$<TARGET_FILE:mclower_command>")
add_dependencies(command_helpers mclower_command)

foreach(topic files options statistics threads verify)
    mclower_test(cli_${topic} SOURCES ${topic}.c LIBRARIES command_helpers)
endforeach()
mclower_repeat_with_ptxas(cli_verify)
