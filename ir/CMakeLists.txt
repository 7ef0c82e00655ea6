target_sources(mclower_layers PRIVATE
    bits.c build.c cfg.c dead_code.c fold.c function.c link.c metadata.c module.c read.c simplify.c type.c
    verify.c verify_ssa.c
    passes/inline.c passes/promote.c
    bitcode/attributes.c bitcode/body.c bitcode/constants.c bitcode/metadata.c bitcode/module.c bitcode/stream.c
    bitcode/types.c
    text/attributes.c text/body.c text/calls.c text/constants.c text/globals.c text/lexer.c text/locals.c
    text/metadata.c text/operands.c text/print.c text/skim.c text/types.c text/words.c)
