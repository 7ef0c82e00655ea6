find_package(cmocka CONFIG QUIET)
if(NOT cmocka_FOUND)
    message(STATUS "cmocka was not found, so the tests are left out; scripts/test installs it")
    return()
endif()

# mclower_test(NAME SOURCES file... LIBRARIES target...) builds a cmocka program and runs it in the source root.
function(mclower_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} ${CMOCKA_LIBRARIES})
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(tablegen)
