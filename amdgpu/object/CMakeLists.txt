target_sources(mclower_layers PRIVATE
    descriptor.c directives.c function_info.c hsa_schema.c kernel_block.c notes.c occupancy.c pal.c pal_names.c
    platform.c survey.c
    program/arguments.c program/hsa.c program/launch.c program/program.c program/shaders.c)
