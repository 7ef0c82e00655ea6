target_sources(mclower_layers PRIVATE text.c)
