// What the MIR reader and printer are told about AMDGPU. The flag of a symbol is its amdgpu_specifier.
#include "amdgpu/lower/target.h"

#include "amdgpu/asm/object.h"
#include "amdgpu/lower/lower.h"
#include "amdgpu/lower/tables.h"
#include "amdgpu/mc/internal.h"

// Registers

typedef struct register_file {
    char prefix[8];
    uint16_t first, count;
    uint16_t lowest; // the index of the first
} register_file;

enum { PREFIX_SIZE = 4 };

static const register_file register_files[] = {
    {"vgpr", AMDGPU_FIRST_VGPR, 256, 0},      {"sgpr", AMDGPU_FIRST_SGPR, AMDGPU_VCC_LO, 0},
    {"agpr", AMDGPU_FIRST_AGPR, 256, 0},      {"ttmp", AMDGPU_MIR_TTMP, 16, 0},
    {"vgpr", AMDGPU_MIR_HIGH_VGPR, 768, 256},
};

static const struct {
    char name[26];
    uint16_t number;
    uint8_t dwords;
} special_registers[] = {
    {"exec", AMDGPU_EXEC_LO, 2},
    {"exec_lo", AMDGPU_EXEC_LO, 1},
    {"exec_hi", AMDGPU_EXEC_HI, 1},
    {"vcc", AMDGPU_VCC_LO, 2},
    {"vcc_lo", AMDGPU_VCC_LO, 1},
    {"vcc_hi", AMDGPU_VCC_HI, 1},
    {"scc", AMDGPU_MIR_SCC, 1},
    {"mode", AMDGPU_MIR_MODE, 1},
    {"asynccnt", AMDGPU_MIR_ASYNC_COUNT, 1},
    {"tensorcnt", AMDGPU_MIR_TENSOR_COUNT, 1},
    {"m0", AMDGPU_M0, 1},
    {"sgpr_null", AMDGPU_NULL, 1},
    {"sgpr_null64", AMDGPU_NULL, 2},
    {"sgpr_null128", AMDGPU_NULL, 4},
    {"sgpr_null256", AMDGPU_NULL, 8},
    {"flat_scr", AMDGPU_MIR_FLAT_SCRATCH, 2},
    {"flat_scr_lo", AMDGPU_MIR_FLAT_SCRATCH, 1},
    {"flat_scr_hi", AMDGPU_MIR_FLAT_SCRATCH + 1, 1},
    {"xnack_mask", AMDGPU_MIR_XNACK_MASK, 2},
    {"xnack_mask_lo", AMDGPU_MIR_XNACK_MASK, 1},
    {"xnack_mask_hi", AMDGPU_MIR_XNACK_MASK + 1, 1},
    {"src_flat_scratch_base", AMDGPU_FLAT_SCRATCH_BASE, 2},
    {"src_flat_scratch_base_lo", AMDGPU_FLAT_SCRATCH_BASE, 1},
    {"src_flat_scratch_base_hi", AMDGPU_FLAT_SCRATCH_BASE + 1, 1},
    {"src_shared_base", AMDGPU_SHARED_BASE, 2},
    {"src_shared_base_lo", AMDGPU_SHARED_BASE, 1},
    {"src_shared_limit", AMDGPU_SHARED_LIMIT, 2},
    {"src_shared_limit_lo", AMDGPU_SHARED_LIMIT, 1},
    {"src_private_base", AMDGPU_PRIVATE_BASE, 2},
    {"src_private_base_lo", AMDGPU_PRIVATE_BASE, 1},
    {"src_private_limit", AMDGPU_PRIVATE_LIMIT, 2},
    {"src_private_limit_lo", AMDGPU_PRIVATE_LIMIT, 1},
    {"src_pops_exiting_wave_id", AMDGPU_POPS_EXITING_WAVE_ID, 1},
    {"src_vccz", AMDGPU_VCCZ, 1},
    {"src_execz", AMDGPU_EXECZ, 1},
    {"src_scc", AMDGPU_SRC_SCC, 1},
    {"lds_direct", AMDGPU_LDS_DIRECT, 1},
};

// A tuple names each of its registers, as in "vgpr4_vgpr5_vgpr6". One of VGPRs may run on into the high ones.
static bool find_in_file(const register_file *file, slice name, amdgpu_register *reg) {
    if (slice_has_suffix(name, SLICE("_")))
        return false;
    for (uint64_t index, first = 0; name.size; reg->dwords++) {
        slice part = slice_split(&name, '_');
        if (!slice_has_prefix(part, (slice){file->prefix, PREFIX_SIZE}) ||
            !number_parse(slice_drop(part, PREFIX_SIZE), 10, &index))
            return false;
        first = reg->dwords ? first : index;
        if ((file == register_files ? first : index) - file->lowest >= file->count)
            return false;
        if (index != first + reg->dwords || reg->dwords == AMDGPU_MOST_DWORDS)
            return false;
        reg->number = (uint16_t)(file->first + first - file->lowest);
    }
    return true;
}

static bool find_whole_register(slice name, amdgpu_register *reg) {
    for (size_t i = 0; i < COUNT_OF(register_files) && name.size > PREFIX_SIZE; i++) {
        if (!memcmp(name.data, register_files[i].prefix, PREFIX_SIZE) && find_in_file(&register_files[i], name, reg))
            return true;
        reg->dwords = 0;
    }
    for (size_t i = 0; i < COUNT_OF(special_registers); i++)
        if (slice_equal(name, slice_of(special_registers[i].name))) {
            reg->number = special_registers[i].number;
            reg->dwords = special_registers[i].dwords;
            return true;
        }
    return false;
}

static const char half_suffixes[][6] = {[AMDGPU_LOW_HALF] = "_lo16", [AMDGPU_HIGH_HALF] = "_hi16"};

static bool find_register(slice name, uint32_t *word) {
    const size_t suffix_size = sizeof *half_suffixes - 1;
    amdgpu_register reg = {0};
    for (unsigned half = AMDGPU_LOW_HALF; half <= AMDGPU_HIGH_HALF && name.size > suffix_size; half++)
        if (!memcmp(slice_end(name) - suffix_size, half_suffixes[half], suffix_size))
            reg.half = (uint8_t)half;
    name.size -= reg.half ? suffix_size : 0;
    if (!find_whole_register(name, &reg) || (reg.half && reg.dwords > 1))
        return false;
    *word = amdgpu_pack_register(reg);
    return true;
}

static void print_register(buffer *out, uint32_t word) {
    amdgpu_register reg = amdgpu_unpack_register(word);
    for (size_t i = 0; i < COUNT_OF(register_files); i++) {
        unsigned index = reg.number - (unsigned)register_files[i].first;
        for (unsigned k = 0; index < register_files[i].count && k < reg.dwords; k++) {
            buffer_string(out, k ? "_" : "");
            buffer_string(out, register_files[i].prefix);
            buffer_unsigned(out, register_files[i].lowest + index + k);
        }
    }
    for (size_t i = 0; i < COUNT_OF(special_registers); i++)
        if (special_registers[i].number == reg.number && special_registers[i].dwords == reg.dwords)
            buffer_string(out, special_registers[i].name);
    buffer_string(out, half_suffixes[reg.half]);
}

bool amdgpu_number_register(const amdgpu_subtarget *subtarget, mc_register *word) {
    amdgpu_register reg = amdgpu_unpack_register(*word);
    if (reg.number >= AMDGPU_MIR_HIGH_VGPR) {
        reg.number = AMDGPU_FIRST_VGPR + (reg.number - AMDGPU_MIR_HIGH_VGPR) % AMDGPU_VGPR_COUNT;
        *word = amdgpu_pack_register(reg);
        return amdgpu_has(subtarget, AMDGPU_HIGH_VGPRS);
    }
    if (reg.number >= AMDGPU_MIR_TTMP) {
        reg.number = (uint16_t)(reg.number - AMDGPU_MIR_TTMP + subtarget->gpu->first_ttmp);
        *word = amdgpu_pack_register(reg);
        return reg.number < AMDGPU_M0;
    }
    const amdgpu_word *pair = amdgpu_find_word(
        subtarget, AMDGPU_REGISTERS, slice_of(reg.number < AMDGPU_MIR_XNACK_MASK ? "flat_scratch" : "xnack_mask"));
    bool is_named = reg.number < AMDGPU_MIR_SCC && amdgpu_has_word(subtarget, pair);
    reg.number = amdgpu_register_of_word(pair).number + reg.number % 2;
    *word = amdgpu_pack_register(reg);
    return is_named;
}

// The operand of S_DELAY_ALU, as in ".id0_VALU_DEP_1_skip_NEXT_id1_SALU_CYCLE_1"

enum { DELAY_SKIP_SHIFT = 4, DELAY_SECOND_SHIFT = 7 };

// `word` and a digit from 1 to `most`, which stand for `base` plus the digit.
typedef struct delay_word {
    char word[14];
    uint8_t base, most;
} delay_word;

static const delay_word dependencies[] = {
    {"NONE", 0, 0}, {"VALU_DEP_", 0, 4}, {"TRANS32_DEP_", 4, 4}, {"SALU_CYCLE_", 8, 7}, {"", 0, 0}};
static const delay_word skips[] = {{"SAME", 0, 0}, {"NEXT", 1, 0}, {"SKIP_", 1, 6}, {"", 0, 0}};

static bool take_delay(slice *text, slice key, const delay_word *words, unsigned shift, int64_t *value) {
    if (!slice_has_prefix(*text, key))
        return false;
    slice rest = slice_drop(*text, key.size);
    while (*words->word && !slice_has_prefix(rest, slice_of(words->word)))
        words++;
    rest = slice_drop(rest, strlen(words->word));
    int digit = words->most && rest.size ? rest.data[0] - '0' : 0;
    if (!*words->word || (words->most && (digit < 1 || digit > words->most)))
        return false;
    *value |= (words->base + digit) << shift;
    *text = slice_drop(rest, digit != 0);
    return true;
}

static bool read_immediate(slice text, int64_t *value) {
    *value = 0;
    if (!take_delay(&text, SLICE(".id0_"), dependencies, 0, value))
        return false;
    if (!text.size)
        return true;
    return take_delay(&text, SLICE("_skip_"), skips, DELAY_SKIP_SHIFT, value) &&
           take_delay(&text, SLICE("_id1_"), dependencies, DELAY_SECOND_SHIFT, value) && !text.size;
}

// Symbols

static const char flag_names[][24] = {
    [AMDGPU_AT_GOTPCREL] = "amdgpu-gotprel",
    [AMDGPU_AT_GOTPCREL32_LO] = "amdgpu-gotprel32-lo",
    [AMDGPU_AT_GOTPCREL32_HI] = "amdgpu-gotprel32-hi",
    [AMDGPU_AT_REL32_LO] = "amdgpu-rel32-lo",
    [AMDGPU_AT_REL32_HI] = "amdgpu-rel32-hi",
    [AMDGPU_AT_ABS32_LO] = "amdgpu-abs32-lo",
    [AMDGPU_AT_ABS32_HI] = "amdgpu-abs32-hi",
    [AMDGPU_AT_ABS64] = "amdgpu-abs64",
    [AMDGPU_AT_REL64] = "amdgpu-rel64",
    [AMDGPU_AT_GOTPCREL64] = "amdgpu-gotprel64",
};

// Opcodes

static bool is_expanded_later(slice name) {
    static const char prefixes[][20] = {
        "SI_",      "REG_SEQUENCE", "INSERT_SUBREG", "SUBREG_TO_REG", "ADJCALLSTACK", "ATOMIC_FENCE",  "WQM",
        "SOFT_WQM", "STRICT_W",     "ENTER_STRICT",  "EXIT_STRICT",   "WWM_COPY",     "V_SET_INACTIVE"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (slice_has_prefix(name, slice_of(prefixes[i])))
            return true;
    return slice_find(name, SLICE("_PSEUDO")) || slice_find(name, SLICE("_term")) ||
           slice_find(name, SLICE("_INDIRECT_"));
}

// machineFunctionInfo

const amdgpu_function_info *amdgpu_info_of(const mir_function *function) {
    static const amdgpu_function_info defaults = {0};
    return function->target_info ? function->target_info : &defaults;
}

static void read_function_info(mir_function *function, yaml_reader *y, const yaml_collection *parent) {
    function->target_info = arena_new(function->arena, amdgpu_function_info);
    amdgpu_read_function_info(y, parent, function->target_info);
}

static void print_function_info(const mir_function *function, buffer *out) {
    amdgpu_print_function_info(out, amdgpu_info_of(function));
}

// The target

// As llc has it. Spaces 2, 3, 5 and 6 have short pointers, and 7 to 9 are buffer resources.
static ir_layout default_layout(slice triple) {
    static const ir_layout_entry entries[] = {
        {'p', 2, 32, 4, 4},    {'p', 3, 32, 4, 4},    {'p', 5, 32, 4, 4}, {'p', 6, 32, 4, 4}, {'p', 7, 160, 32, 32},
        {'p', 8, 128, 16, 16}, {'p', 9, 192, 32, 32}, {'i', 64, 0, 8, 8}, {'v', 16, 0, 2, 2}, {'v', 32, 0, 4, 4},
    };
    (void)triple;
    return (ir_layout){entries, COUNT_OF(entries)};
}

static const mir_allocated_syntax syntax = {
    .find_register = find_register,
    .read_immediate = read_immediate,
    .is_expanded_later = is_expanded_later,
    .print_register = print_register,
    .symbol_flags = flag_names,
    .symbol_flag_count = COUNT_OF(flag_names),
    .read_function_info = read_function_info,
    .print_function_info = print_function_info,
};

const mir_target amdgpu_mir_target = {
    .tables = &amdgpu_mir_tables,
    .name = "AMDGPU",
    .default_layout = default_layout,
    .allocated = &syntax,
};

bool amdgpu_recognises_mir(slice text) {
    return slice_find(text, SLICE("$vgpr")) || slice_find(text, SLICE("$sgpr")) || slice_find(text, SLICE("S_ENDPGM"));
}
