add_library(test_spirv_common STATIC common.c ${PROJECT_SOURCE_DIR}/tests/unit/errors/table.c)
target_link_libraries(test_spirv_common PUBLIC test_common mclower_static)

foreach(name binary golden llc llc_errors memory mir mir_errors)
    mclower_test(spirv_${name} SOURCES ${name}.c LIBRARIES test_spirv_common)
endforeach()

add_test(NAME spirv_generator
    COMMAND ${CMAKE_COMMAND} -DGENERATOR=$<TARGET_FILE:mclower-spirv-tables> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/generator.cmake)
