target_sources(mclower_layers PRIVATE
    evaluate.c expr.c finish.c lines.c merge.c names.c object.c
    asm/assembler.c asm/frames.c asm/layout.c asm/report.c
    asm/directives/conditions.c asm/directives/data.c asm/directives/files.c asm/directives/lines.c
    asm/directives/sections.c asm/directives/symbols.c
    asm/macros/arguments.c asm/macros/expand.c asm/macros/macros.c
    asm/read/blocks.c asm/read/expression.c asm/read/numbers.c asm/read/scan.c)
if(MCLOWER_FUZZ)
    target_compile_definitions(mclower_layers PRIVATE MC_MOST_MEBIBYTES=1 MC_MOST_EXPANDED_BYTES=32768)
endif()
