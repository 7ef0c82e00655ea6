add_library(mclower_support OBJECT
    diag.c driver.c graph.c ieee.c number.c parallel.c
    memory/arena.c memory/buffer.c memory/heap.c memory/pool.c memory/vector.c
    table/id_table.c table/map.c table/sort.c
    text/ascii.c text/path.c text/slice.c text/suggest.c text/utf8.c text/yaml.c)
target_include_directories(mclower_support SYSTEM PRIVATE ${UTHASH_INCLUDE_DIR})
if(MCLOWER_FUZZ)
    # Tracing its comparisons with thousands of names would take most of a fuzzer's time.
    set_source_files_properties(text/suggest.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
