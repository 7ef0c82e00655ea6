foreach(folder isa asm object lower)
    add_subdirectory(${folder})
endforeach()
