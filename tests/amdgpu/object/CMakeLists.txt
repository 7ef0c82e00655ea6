if(NOT EXISTS ${PROJECT_SOURCE_DIR}/amdgpu/driver.c)
    return()
endif()
add_library(amdgpu_object_helpers STATIC objects.c)
target_link_libraries(amdgpu_object_helpers PUBLIC test_common mclower_internal)

foreach(topic descriptors document listing notes)
    mclower_test(amdgpu_${topic} SOURCES ${topic}.c LIBRARIES amdgpu_object_helpers)
endforeach()

extract(docs/amdgpu.md asm guide.inc ON)
mclower_test(amdgpu_guide SOURCES guide.c guide.inc LIBRARIES amdgpu_object_helpers ${CMAKE_DL_LIBS})
target_include_directories(test_amdgpu_guide PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
