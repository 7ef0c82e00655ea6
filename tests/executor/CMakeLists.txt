file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(executor ${sources})
set_target_properties(executor PROPERTIES C_EXTENSIONS ON)
target_link_libraries(executor PRIVATE m)
# It is the tests' instrument and not their subject, and leaves its memory for the system to take back.
target_compile_options(executor PRIVATE -O2 -frounding-math -fno-sanitize=all)
target_link_options(executor PRIVATE -fno-sanitize=all)

if(TARGET mclower_cuda)
    add_library(executor_driver SHARED driver/driver.c)
    target_compile_definitions(executor_driver PRIVATE _GNU_SOURCE EXECUTOR="$<TARGET_FILE:executor>")
    target_link_libraries(executor_driver PRIVATE mclower_cuda)
    set_target_properties(executor_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 C_VISIBILITY_PRESET default
        LIBRARY_OUTPUT_DIRECTORY driver)
endif()

# mclower_test_on_executor(NAME COMMAND...) adds a test whose CUDA driver is the executor.
function(mclower_test_on_executor name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "LD_LIBRARY_PATH=${PROJECT_BINARY_DIR}/tests/executor/driver;MCLOWER_REQUIRE_GPU=1")
endfunction()
