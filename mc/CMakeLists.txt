target_sources(mclower_layers PRIVATE expr.c object.c)
