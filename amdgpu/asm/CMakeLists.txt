target_sources(mclower_layers PRIVATE assembler.c catalogue.c functions.c object.c symbols.c target.c)
