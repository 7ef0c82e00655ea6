function(extract page language output as_strings)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${page} -DLANGUAGE=${language} -DOUTPUT=${output}
                -DAS_STRINGS=${as_strings} -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
        DEPENDS ${PROJECT_SOURCE_DIR}/${page} extract.cmake
        VERBATIM)
endfunction()

extract(README.md c readme.inc OFF)
extract(docs/api.md c api.inc OFF)
extract(docs/mir.md yaml mir.inc ON)

mclower_test(docs SOURCES docs.c readme.inc api.inc mir.inc LIBRARIES test_common mclower_static)
target_include_directories(test_docs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
mclower_repeat_with_ptxas(docs)
