add_library(tablegen_fixture STATIC fixture.c)
target_link_libraries(tablegen_fixture PUBLIC test_common PRIVATE mclower_tablegen mclower_support)

foreach(topic encodings errors language names operators)
    mclower_test(tablegen_${topic} SOURCES ${topic}.c LIBRARIES tablegen_fixture)
endforeach()

add_custom_command(
    OUTPUT toy_tables.c toy_numbers.h
    COMMAND mclower-tblgen -I ${PROJECT_SOURCE_DIR} --tables=toy ${CMAKE_CURRENT_SOURCE_DIR}/toy/toy.td
        -o toy_tables.c --header=toy_numbers.h --depfile=toy_tables.d
    DEPENDS mclower-tblgen
    DEPFILE toy_tables.d
    VERBATIM)
mclower_test(tablegen_tables SOURCES tables.c toy_tables.c toy_numbers.h ${PROJECT_SOURCE_DIR}/mir/target.c
    LIBRARIES tablegen_fixture)
target_include_directories(test_tablegen_tables PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME tablegen_command
    COMMAND ${CMAKE_COMMAND} -D TBLGEN=$<TARGET_FILE:mclower-tblgen> -D FOLDER=${CMAKE_CURRENT_BINARY_DIR}/command
        -P ${CMAKE_CURRENT_SOURCE_DIR}/command.cmake)

# The descriptions are the same in every build, and so is the interpreter, so once is enough.
if(NOT MCLOWER_SANITIZE)
    add_test(NAME tablegen_oracle
        COMMAND ${MCLOWER_PYTHON} tests/tablegen/oracle.py $<TARGET_FILE:mclower-tblgen>
            nvptx/td/nvptx.td amdgpu/td/amdgpu.td tests/tablegen/toy/toy.td
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(tablegen_oracle PROPERTIES SKIP_RETURN_CODE 77 COST 50)
endif()
