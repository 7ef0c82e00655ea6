if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/../driver.c)
    return()
endif()
target_sources(mclower_layers PRIVATE code.c data.c listing.c references.c runtime.c symbols.c)
