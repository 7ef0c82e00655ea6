foreach(folder mc hazards asm object listing lower)
    add_subdirectory(${folder})
endforeach()
target_sources(mclower_layers PRIVATE catalogue.c driver.c input.c link.c unbundle.c)
