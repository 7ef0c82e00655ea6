add_library(mclower_support OBJECT
    arena.c ascii.c buffer.c diag.c driver.c heap.c id_table.c ieee.c map.c number.c parallel.c pool.c slice.c sort.c
    suggest.c vector.c yaml.c)
target_include_directories(mclower_support SYSTEM PRIVATE ${UTHASH_INCLUDE_DIR})
if(MCLOWER_FUZZ)
    # Tracing its comparisons with thousands of names would take most of a fuzzer's time.
    set_source_files_properties(suggest.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
