target_sources(mclower_layers PRIVATE
    call_graph.c dialect.c encode.c function.c inline_asm.c module.c names.c plan.c plan_memory.c plan_scalar.c
    plan_vector.c subtarget.c symbols.c usage.c variables.c)
