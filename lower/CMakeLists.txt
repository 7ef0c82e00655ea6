target_sources(mclower_layers PRIVATE data.c inline_asm.c operand.c phases.c subtarget.c workers.c)
