add_executable(mclower_command files.c lists.c main.c options.c ptxas.c)
target_compile_definitions(mclower_command PRIVATE _GNU_SOURCE)
target_link_libraries(mclower_command PRIVATE mclower_static)
set_target_properties(mclower_command PROPERTIES OUTPUT_NAME mclower RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
