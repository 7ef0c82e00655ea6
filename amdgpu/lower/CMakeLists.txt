target_sources(mclower_layers PRIVATE
    call_graph.c data.c dialect.c module.c subtarget.c symbols.c variables.c
    function/encode.c function/function.c function/inline_asm.c function/usage.c
    plan/memory.c plan/names.c plan/plan.c plan/scalar.c plan/vector.c)
