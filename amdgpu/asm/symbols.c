// The symbols that are defined before the source starts, as llvm-mc has them. No file lists them.
#include "amdgpu/asm/state.h"
#include "amdgpu/object/occupancy.h"

// For s_version.
static const struct {
    char name[20];
    uint16_t value;
} versions[] = {
    {"UC_VERSION_GFX7", 0},          {"UC_VERSION_GFX10", 4},         {"UC_VERSION_GFX11", 6},
    {"UC_VERSION_GFX12", 9},         {"UC_VERSION_W64_BIT", 1 << 13}, {"UC_VERSION_W32_BIT", 1 << 14},
    {"UC_VERSION_MDP_BIT", 1 << 15},
};

static mc_symbol *predefine(amdgpu_assembler *as, const char *name, int64_t value) {
    mc_symbol *symbol = mc_symbol_named(mc_parser_of(as->assembler)->object, slice_of(name));
    if (symbol->definition == MC_UNDEFINED) {
        mc_define_absolute(symbol, value);
        symbol->is_temporary = symbol->is_redefinable = true;
    }
    return symbol;
}

void amdgpu_predefine_symbols(amdgpu_assembler *as) {
    const amdgpu_gpu *gpu = as->subtarget->gpu;
    bool is_hsa = as->platform->system == AMDGPU_HSA;
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_number" : ".option.machine_version_major", gpu->major);
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_minor" : ".option.machine_version_minor", gpu->minor);
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_stepping" : ".option.machine_version_stepping", gpu->stepping);
    as->sgpr_count = predefine(as, is_hsa ? ".amdgcn.next_free_sgpr" : ".kernel.sgpr_count", 0);
    as->vgpr_count = predefine(as, is_hsa ? ".amdgcn.next_free_vgpr" : ".kernel.vgpr_count", 0);
    bool counts_agprs = !is_hsa && amdgpu_has(as->subtarget, AMDGPU_CDNA1);
    as->agpr_count = counts_agprs ? predefine(as, ".kernel.agpr_count", 0) : NULL;
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        predefine(as, versions[i].name, versions[i].value);
}

// The source may have set the count back, or to an expression.
static void count_up_to(amdgpu_assembler *as, slice where, mc_symbol **count, int64_t end) {
    if (!end || amdgpu_count_covers(*count, end))
        return;
    mc_parser *parser = mc_parser_of(as->assembler);
    if ((*count)->is_replaced)
        *count = mc_find_symbol(parser->object, (*count)->name);
    const mc_expr reference = {.kind = MC_EXPR_SYMBOL, .symbol = *count};
    int64_t value;
    if (!mc_resolve_absolute(parser->object, &reference, &value))
        mc_give_up(parser, where, "'%.*s' counts registers, so it must be a number", DIAG_ARG((*count)->name));
    if (value < end)
        *count = mc_assign(parser, where, *count, (mc_number){.value = end});
}

void amdgpu_update_counts(amdgpu_assembler *as, slice mnemonic, const amdgpu_encoded *enc) {
    count_up_to(as, mnemonic, &as->sgpr_count, enc->sgpr_end);
    count_up_to(as, mnemonic, &as->vgpr_count, enc->vgpr_end);
    if (as->agpr_count) {
        const amdgpu_register_ends *named = &as->directives.named;
        count_up_to(as, mnemonic, &as->agpr_count, enc->agpr_end);
        count_up_to(as, mnemonic, &as->vgpr_count,
                    (int64_t)amdgpu_total_vgprs(as->subtarget, named->vgprs, named->agprs));
    }
}
