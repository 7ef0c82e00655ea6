target_sources(mclower_layers PRIVATE
    descriptor.c join.c occupancy.c platform.c review.c survey.c
    directives/directives.c directives/kernel_block.c
    metadata/hsa_schema.c metadata/notes.c metadata/pal.c metadata/pal_names.c
    program/arguments.c program/function_info.c program/hsa.c program/ir.c program/launch.c
    program/program.c program/shaders.c)
