set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.c)
set(opcodes ${CMAKE_CURRENT_BINARY_DIR}/opcodes.h)
add_custom_command(
    OUTPUT ${tables} ${opcodes}
    COMMAND mclower-tblgen -I ${PROJECT_SOURCE_DIR} --tables=nvptx ${CMAKE_CURRENT_SOURCE_DIR}/td/nvptx.td
            -o ${tables} --header=${opcodes} --depfile=${tables}.d
    DEPENDS mclower-tblgen td/nvptx.td
    DEPFILE ${tables}.d
    COMMENT "Generating the NVPTX tables"
    VERBATIM)
if(NOT MCLOWER_NVPTX)
    # The builder's helpers still name the opcodes, though they refuse to run.
    add_custom_target(mclower_nvptx_opcodes DEPENDS ${opcodes})
    add_dependencies(mclower_layers mclower_nvptx_opcodes)
    return()
endif()

add_library(mclower_nvptx_tables OBJECT ${tables} ${opcodes})
mclower_add_part(mclower_nvptx_tables)

target_sources(mclower_layers PRIVATE
    catalogue.c driver.c target.c
    lower/body.c lower/calls.c lower/flow.c lower/instructions.c lower/lines.c lower/prototype.c lower/rules.c
    lower/symbols.c
    mc/print.c
    module/annotations.c module/constructors.c module/module.c module/names.c module/order.c module/signature.c
    module/slots.c module/statistics.c module/variables.c
    passes/frame.c passes/images.c passes/prepare.c
    select/assembly.c select/calls.c select/intrinsics.c select/memory.c select/reflect.c select/select.c)
