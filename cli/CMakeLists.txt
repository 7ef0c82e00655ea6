add_executable(mclower_command
    batch.c clang.c files.c includes.c libraries.c lists.c llc.c lower.c main.c memory.c messages.c options.c
    ptxas.c settings.c statistics.c)
target_compile_definitions(mclower_command PRIVATE _GNU_SOURCE)
target_link_libraries(mclower_command PRIVATE mclower_static mclower_host)
set_target_properties(mclower_command PROPERTIES OUTPUT_NAME mclower RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
