target_sources(mclower_layers PRIVATE
    cfg.c check.c check_ssa.c dialect.c function.c gate.c inline_asm.c loops.c module.c ssa.c target.c type.c
    ir/attributes.c ir/body.c ir/constants.c ir/globals.c ir/lexer.c ir/metadata.c ir/types.c
    print/function.c print/module.c
    read/allocated.c read/body.c read/index.c read/instr.c read/keys.c read/operand.c read/registers.c read/sniff.c)
