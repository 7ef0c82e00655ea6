set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.c)
add_custom_command(
    OUTPUT ${tables}
    COMMAND mclower-tblgen -I ${PROJECT_SOURCE_DIR} --encodings ${PROJECT_SOURCE_DIR}/amdgpu/td/isa.td
            -o ${tables} --depfile=${tables}.d
    DEPENDS mclower-tblgen ../td/isa.td
    DEPFILE ${tables}.d
    COMMENT "Generating the AMDGPU tables"
    VERBATIM)
add_library(mclower_amdgpu_tables OBJECT ${tables})
mclower_add_part(mclower_amdgpu_tables)

target_sources(mclower_layers PRIVATE
    check.c constant.c decode.c gpu.c image.c inst.c opcode.c operand.c readback.c
    syntax/control.c syntax/describe.c syntax/lanes.c syntax/memory.c syntax/misfit.c syntax/mnemonic.c
    syntax/notation.c syntax/parse.c syntax/print.c syntax/registers.c syntax/value.c)
