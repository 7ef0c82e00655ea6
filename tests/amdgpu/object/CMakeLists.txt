add_library(amdgpu_object_helpers STATIC objects.c)
target_link_libraries(amdgpu_object_helpers PUBLIC test_common mclower_internal)

foreach(topic descriptors document listing notes program unusual)
    mclower_test(amdgpu_${topic} SOURCES ${topic}.c LIBRARIES amdgpu_object_helpers)
endforeach()

set(page ${PROJECT_SOURCE_DIR}/docs/amdgpu.md)
set(script ${PROJECT_SOURCE_DIR}/tests/docs/extract.cmake)
add_custom_command(
    OUTPUT guide.inc
    COMMAND ${CMAKE_COMMAND} -DINPUT=${page} -DLANGUAGE=asm -DOUTPUT=guide.inc -DAS_STRINGS=ON -P ${script}
    DEPENDS ${page} ${script}
    VERBATIM)
mclower_test(amdgpu_guide SOURCES guide.c guide.inc LIBRARIES amdgpu_object_helpers ${CMAKE_DL_LIBS})
target_include_directories(test_amdgpu_guide PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
