target_sources(mclower_layers PRIVATE
    blocks.c classes.c counters.c dependencies.c distances.c flow.c relations.c remedy.c report.c step.c)
