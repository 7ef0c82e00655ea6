# The manual's examples are compiled and lowered.
foreach(example "c;builder_example.inc;OFF" "yaml;mir_example.inc;ON")
    list(POP_FRONT example language output as_strings)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/docs/amdgpu-mir.md -DLANGUAGE=${language}
                -DOUTPUT=${output} -DAS_STRINGS=${as_strings} -P ${PROJECT_SOURCE_DIR}/tests/docs/extract.cmake
        DEPENDS ${PROJECT_SOURCE_DIR}/docs/amdgpu-mir.md
        VERBATIM)
endforeach()
mclower_test(amdgpu_mir_builder SOURCES builder.c builder_example.inc mir_example.inc LIBRARIES test_common mclower_static)
target_include_directories(test_amdgpu_mir_builder PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

mclower_test(amdgpu_mir_errors SOURCES errors.c ${PROJECT_SOURCE_DIR}/tests/unit/errors/table.c
    LIBRARIES test_common mclower_static)
foreach(topic golden module opcodes resources)
    mclower_test(amdgpu_mir_${topic} SOURCES ${topic}.c LIBRARIES test_common mclower_static)
endforeach()
