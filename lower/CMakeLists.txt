target_sources(mclower_layers PRIVATE data.c inline_asm.c operand.c phases.c selection.c subtarget.c text.c workers.c)
