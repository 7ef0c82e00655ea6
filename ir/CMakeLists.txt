target_sources(mclower_layers PRIVATE
    build.c cfg.c dead_code.c function.c module.c simplify.c type.c
    text/attributes.c text/body.c text/constants.c text/globals.c text/lexer.c text/metadata.c text/types.c)
