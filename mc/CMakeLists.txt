target_sources(mclower_layers PRIVATE
    evaluate.c expr.c finish.c object.c
    asm/arguments.c asm/assembler.c asm/blocks.c asm/conditions.c asm/data.c asm/expand.c asm/expression.c asm/files.c
    asm/frames.c asm/layout.c asm/macros.c asm/numbers.c asm/report.c asm/scan.c asm/sections.c asm/symbols.c)
if(MCLOWER_FUZZ)
    target_compile_definitions(mclower_layers PRIVATE MC_MOST_MEBIBYTES=1)
endif()
