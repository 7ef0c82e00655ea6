target_sources(mclower_layers PRIVATE
    emit.c match.c select.c
    split/accesses.c split/atomics.c split/constants.c split/intrinsics.c split/parts.c split/split.c split/wide.c
    improve/combine.c improve/join.c improve/reuse.c improve/spaces.c
    legalise/copies.c legalise/divide.c legalise/floats.c legalise/integers.c legalise/legalise.c legalise/switch.c)
