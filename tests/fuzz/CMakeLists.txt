# Each NAME.c here is a fuzz target. Lines in its opening comment say what it needs:
#   // Seeds: PATTERN...   files to start from, by their paths from the root
#   // Needs: NAME...      targets such as amdgpu, and CMake targets or system libraries to link
# With MCLOWER_FUZZ it is linked with libFuzzer (see scripts/fuzz). Without, the test fuzz_NAME replays its seeds, some
# seeded edits of them, and the inputs in inputs/NAME/ that once found a fault.
add_library(fuzz_common STATIC common/fuzz.c)
target_link_libraries(fuzz_common PUBLIC mclower_internal)
add_library(fuzz_replay OBJECT common/replay.c)
target_link_libraries(fuzz_replay PRIVATE fuzz_common)
target_compile_definitions(fuzz_replay PRIVATE _POSIX_C_SOURCE=200809L)

function(read_words source key result)
    file(STRINGS ${source} lines REGEX "^// ${key}: ")
    string(REPLACE "// ${key}: " "" words "${lines}")
    string(REPLACE " " ";" words "${words}")
    set(${result} ${words} PARENT_SCOPE)
endfunction()

function(add_fuzz_target source)
    cmake_path(GET source STEM name)
    read_words(${source} Seeds seeds)
    read_words(${source} Needs needs)
    set(libraries fuzz_common)
    foreach(need ${needs})
        if(TARGET ${need})
            list(APPEND libraries ${need})
        elseif(NOT need IN_LIST MCLOWER_TARGETS)
            find_library(FUZZ_LIBRARY_${need} ${need})
            if(NOT FUZZ_LIBRARY_${need})
                message(STATUS "The fuzz target ${name} is left out, for want of ${need}")
                return()
            endif()
            list(APPEND libraries ${FUZZ_LIBRARY_${need}})
        endif()
    endforeach()

    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE ${libraries})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    if(MCLOWER_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${seeds} tests/fuzz/inputs/${name}/*
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
    add_fuzz_target(${source})
endforeach()
