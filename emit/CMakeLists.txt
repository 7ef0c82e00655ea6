target_sources(mclower_layers PRIVATE
    text.c
    elf/addresses.c elf/file.c elf/gather.c elf/link.c elf/read.c elf/relocate.c elf/write.c)
add_subdirectory(metadata)
