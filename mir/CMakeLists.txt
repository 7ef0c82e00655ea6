target_sources(mclower_layers PRIVATE
    describe.c function.c inline_asm.c target.c
    check/check.c check/check_ssa.c check/gate.c
    flow/cfg.c flow/coalesce.c flow/loops.c flow/ssa.c
    print/function.c
    read/allocated.c read/body.c read/index.c read/instr.c read/keys.c read/opcode.c read/operand.c
    read/plain.c read/registers.c read/sniff.c)
