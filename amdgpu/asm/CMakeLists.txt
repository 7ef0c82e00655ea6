target_sources(mclower_layers PRIVATE assembler.c functions.c object.c symbols.c target.c)
