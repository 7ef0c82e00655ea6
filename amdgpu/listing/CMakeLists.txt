target_sources(mclower_layers PRIVATE code.c data.c listing.c references.c runtime.c symbols.c)
