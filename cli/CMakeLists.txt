add_executable(mclower_command
    batch.c files.c includes.c lists.c lower.c main.c memory.c messages.c options.c ptxas.c settings.c statistics.c)
target_compile_definitions(mclower_command PRIVATE _GNU_SOURCE)
target_link_libraries(mclower_command PRIVATE mclower_static)
set_target_properties(mclower_command PROPERTIES OUTPUT_NAME mclower RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading the C library takes about as long as lowering a small kernel. Relocating the program and then making its
# tables read-only would add a tenth to such a run.
option(MCLOWER_STATIC_COMMAND "Link the command statically where that works, so that it starts sooner" ON)
if(MCLOWER_STATIC_COMMAND AND NOT MCLOWER_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
    include(CheckLinkerFlag)
    set(static_options -static -Wl,-z,norelro)
    check_linker_flag(C "${static_options}" MCLOWER_CAN_LINK_STATICALLY)
    if(MCLOWER_CAN_LINK_STATICALLY)
        target_link_options(mclower_command PRIVATE ${static_options})
    endif()
endif()
