add_library(unit_helpers STATIC workbench.c)
target_link_libraries(unit_helpers PUBLIC test_common mclower_internal m)

foreach(folder support mir nvptx errors api)
    add_subdirectory(${folder})
endforeach()
