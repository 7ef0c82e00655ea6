# The build: options, the flags that all folders share, and the folders in the order of their layers.
cmake_minimum_required(VERSION 3.22)
project(mclower VERSION 0.1.0 LANGUAGES C
    DESCRIPTION "The back end of a GPU compiler: LLVM's IR or MIR in; PTX, AMDGPU code objects or SPIR-V out")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(MCLOWER_TESTS "Build the tests and the examples, where cmocka is installed" OFF)
option(MCLOWER_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(MCLOWER_WERROR "Treat warnings as errors" OFF)
option(MCLOWER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MCLOWER_FUZZ "Build the targets in tests/fuzz with libFuzzer, as scripts/fuzz does" OFF)
option(MCLOWER_NVPTX "Build the NVPTX target" ON)
option(MCLOWER_AMDGPU "Build the AMDGPU target" ON)
option(MCLOWER_SPIRV "Build the SPIR-V target" ON)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(CheckPIESupported)
check_pie_supported() # without it, CMake leaves it to the compiler whether programs are position-independent
add_link_options(LINKER:-z,relro,-z,now)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES) # in a parent project that has chosen none
    add_compile_options(-O2 -DNDEBUG)
endif()
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
# A parent or a packager may ask for link-time optimisation, in whose objects objcopy can't make symbols local.
add_compile_options(-fno-lto)
# GCC zeroes a structure of a hundred bytes with `rep stos`, which takes several times as long as calling memset.
include(CheckCompilerFlag)
check_compiler_flag(C -mstringop-strategy=libcall MCLOWER_HAS_STRINGOP_STRATEGY)
if(MCLOWER_HAS_STRINGOP_STRATEGY)
    add_compile_options(-mstringop-strategy=libcall)
endif()
if(MCLOWER_WERROR)
    add_compile_options(-Werror)
endif()
if(MCLOWER_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(MCLOWER_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
include_directories(${PROJECT_SOURCE_DIR})
if(MCLOWER_INSTALL)
    include(GNUInstallDirs)
endif()

if(SKBUILD)
    include(cmake/fetch.cmake)
endif()
find_path(UTHASH_INCLUDE_DIR uthash.h)
if(NOT UTHASH_INCLUDE_DIR)
    message(FATAL_ERROR "uthash.h was not found: install uthash-dev, or run scripts/setup")
endif()

# Since glibc 2.34 threads are part of the C library, and this adds nothing.
find_package(Threads REQUIRED)

# The library's layers, each of which adds its sources. Unit tests link this, since the libraries hide its symbols.
add_library(mclower_layers OBJECT)
target_include_directories(mclower_layers PUBLIC api/include ${PROJECT_BINARY_DIR})

# mclower_add_part(TARGET) makes an OBJECT library, such as one of generated tables, a part of the library. It is built
# before the layers, which may include headers that it generates.
function(mclower_add_part part)
    set_property(GLOBAL APPEND PROPERTY MCLOWER_PARTS ${part})
    add_dependencies(mclower_layers ${part})
endfunction()

set(MCLOWER_TARGETS "")
foreach(target nvptx amdgpu spirv)
    string(TOUPPER MCLOWER_${target} wanted)
    if(${wanted})
        list(APPEND MCLOWER_TARGETS ${target})
    endif()
endforeach()
if(NOT MCLOWER_TARGETS)
    message(FATAL_ERROR "Every target is left out: turn on MCLOWER_NVPTX, MCLOWER_AMDGPU or MCLOWER_SPIRV")
endif()

# nvptx/ is there even when its target is left out, since the builder's helpers name its opcodes.
set(folders support host tablegen ir mir mc emit select lower nvptx ${MCLOWER_TARGETS} api cli python)
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
    add_subdirectory(${folder})
endforeach()

if(MCLOWER_INSTALL)
    include(cmake/install.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/package.cmake)
    endif()
endif()

if(MCLOWER_TESTS AND NOT MCLOWER_NVPTX)
    message(FATAL_ERROR "The tests of the shared layers are written for NVPTX, so MCLOWER_TESTS needs MCLOWER_NVPTX")
elseif(MCLOWER_TESTS)
    enable_testing()
    include(cmake/cuda.cmake)
    add_subdirectory(examples)
    add_subdirectory(tests)
elseif(PROJECT_IS_TOP_LEVEL)
    message(STATUS "The tests are left out; scripts/test or -D MCLOWER_TESTS=ON builds them")
endif()
