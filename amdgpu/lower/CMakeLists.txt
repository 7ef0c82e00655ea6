target_sources(mclower_layers PRIVATE
    call_graph.c data.c module.c subtarget.c symbols.c target.c variables.c
    function/function.c function/inline_asm.c function/instruction.c function/usage.c)
