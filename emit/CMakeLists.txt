target_sources(mclower_layers PRIVATE
    bundle.c text.c
    dwarf/read.c dwarf/write.c
    elf/addresses.c elf/file.c elf/gather.c elf/link.c elf/read.c elf/relocate.c elf/write.c)
add_subdirectory(metadata)

# The static library takes in what it needs of zstd's and zlib's archives, so that its users link nothing more.
find_path(XXHASH_INCLUDE_DIR xxhash.h)
find_path(ZSTD_INCLUDE_DIR zstd.h)
find_path(ZLIB_INCLUDE_DIR zlib.h)
find_library(ZSTD_ARCHIVE libzstd.a)
find_library(ZLIB_ARCHIVE libz.a)
find_library(ZSTD_LIBRARY zstd)
find_library(ZLIB_LIBRARY z)
if(NOT XXHASH_INCLUDE_DIR OR NOT ZSTD_ARCHIVE OR NOT ZLIB_ARCHIVE)
    message(FATAL_ERROR "xxhash.h, libzstd.a or libz.a was not found: "
        "install libxxhash-dev, libzstd-dev and zlib1g-dev, or run scripts/setup")
endif()
target_include_directories(mclower_layers SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR} ${ZLIB_INCLUDE_DIR})
