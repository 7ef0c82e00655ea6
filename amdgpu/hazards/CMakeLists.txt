target_sources(mclower_layers PRIVATE blocks.c classes.c counters.c flow.c remedy.c report.c step.c wait_states.c)
