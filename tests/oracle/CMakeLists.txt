# Comparisons with llc. Their results are the same in every build, so the sanitized one only lowers.
if(MCLOWER_SANITIZE)
    set(sweep_options --without-llc)
endif()
foreach(target nvptx amdgpu)
    if(target IN_LIST MCLOWER_TARGETS)
        add_executable(make_up_${target} ${target}.c)
        target_link_libraries(make_up_${target} PRIVATE test_common mclower_internal)
        add_test(NAME every_${target}_opcode
            COMMAND ${MCLOWER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/sweep.py ${target} $<TARGET_FILE:mclower_command>
                $<TARGET_FILE:make_up_${target}> ${sweep_options})
        set_tests_properties(every_${target}_opcode PROPERTIES SKIP_RETURN_CODE 77 COST 60)
    endif()
endforeach()

if(NOT MCLOWER_SANITIZE)
    mclower_test_with(llc-22 goldens_against_llc scripts/check-golden)
    if(amdgpu IN_LIST MCLOWER_TARGETS)
        mclower_test_with(llc-22 amdgpu_goldens_against_llc tests/amdgpu/lower/golden/update --check $<TARGET_FILE:mclower_command>)
        mclower_test_with(llvm-dwarfdump-22 lines_in_llvm_tools tests/oracle/check-lines $<TARGET_FILE:mclower_command>)
    endif()
endif()
