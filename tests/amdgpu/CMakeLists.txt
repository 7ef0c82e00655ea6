foreach(folder mc asm object lower)
    add_subdirectory(${folder})
endforeach()
