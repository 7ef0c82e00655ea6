target_sources(mclower_layers PRIVATE code.c data.c lines.c listing.c references.c runtime.c sections.c symbols.c)
