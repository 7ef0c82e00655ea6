# Looks for cuda.h, and if it is there defines mclower_cuda for the programs that load the driver at run time.
include_guard(GLOBAL)

find_program(MCLOWER_PTXAS ptxas PATHS ENV CUDA_PATH PATH_SUFFIXES bin)
if(MCLOWER_PTXAS)
    file(REAL_PATH ${MCLOWER_PTXAS} ptxas)
    cmake_path(GET ptxas PARENT_PATH toolkit_programs)
endif()
find_path(MCLOWER_CUDA_INCLUDE_DIR cuda.h HINTS ENV CUDA_PATH ${toolkit_programs}/.. PATH_SUFFIXES include)
if(NOT MCLOWER_CUDA_INCLUDE_DIR)
    message(STATUS "cuda.h was not found, so the JIT example and the GPU tests are left out; scripts/test installs it")
    return()
endif()

add_library(mclower_cuda INTERFACE)
target_include_directories(mclower_cuda SYSTEM INTERFACE ${MCLOWER_CUDA_INCLUDE_DIR})
target_link_libraries(mclower_cuda INTERFACE ${CMAKE_DL_LIBS})

# mclower_needs_gpu(TEST) marks a test that exits with 77 where there is no GPU.
function(mclower_needs_gpu test)
    # The driver maps memory in the range that AddressSanitizer would protect, and never frees all of its own.
    set_tests_properties(${test} PROPERTIES
        SKIP_RETURN_CODE 77 LABELS gpu ENVIRONMENT ASAN_OPTIONS=protect_shadow_gap=0:detect_leaks=0)
endfunction()
