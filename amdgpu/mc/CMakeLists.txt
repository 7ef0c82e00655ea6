set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.c)
set(names ${CMAKE_CURRENT_BINARY_DIR}/names.h)
add_custom_command(
    OUTPUT ${tables} ${names}
    COMMAND mclower-tblgen -I ${PROJECT_SOURCE_DIR} --encodings ${PROJECT_SOURCE_DIR}/amdgpu/td/amdgpu.td
            -o ${tables} --header=${names} --depfile=${tables}.d
    DEPENDS mclower-tblgen ../td/amdgpu.td
    DEPFILE ${tables}.d
    COMMENT "Generating the AMDGPU tables"
    VERBATIM)
add_library(mclower_amdgpu_tables OBJECT ${tables} ${names})
target_include_directories(mclower_amdgpu_tables PRIVATE ${PROJECT_BINARY_DIR})
mclower_add_part(mclower_amdgpu_tables)

target_sources(mclower_layers PRIVATE
    gpu.c inst.c opcode.c
    decode/decode.c decode/readback.c
    encode/check.c encode/constant.c encode/encode.c encode/image.c encode/operand.c
    syntax/describe.c syntax/misfit.c syntax/mnemonic.c syntax/parse.c syntax/print.c syntax/registers.c syntax/value.c
    syntax/notations/control.c syntax/notations/lanes.c syntax/notations/memory.c syntax/notations/notation.c)
