if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/../driver.c)
    return()
endif()
target_sources(mclower_layers PRIVATE assembler.c catalogue.c functions.c object.c symbols.c target.c)
