// Building AMDGPU code from physical registers, and the examples in the manual.
#include "tests/amdgpu/lower/listing.h"

void build_fill(mcl_builder *b);

#include "builder_example.inc"

static const char *const mir_examples[] = {
#include "mir_example.inc"
};

#define GFX942 "target=amdgpu cpu=gfx942"

// Its MIR must give the same listing without options.
static const char *listing_of_built(void (*build)(mcl_builder *b)) {
    lowering direct = lower_built(build, GFX942, MCL_ASSEMBLY), printed = lower_built(build, GFX942, MCL_MIR);
    require(direct.status == MCL_OK, "%s", direct.log);
    assert_same_text(listing_of(printed.output, ""), direct.output, "the listing of the printed MIR");
    return direct.output;
}

TEST(the_manuals_examples) {
    assert_contains(listing_of(mir_examples[0], ""), "v_mov_b32_e32 v1, s6 global_store_dword v0, v1, s[4:5] s_endpgm");
    const char *listing = listing_of_built(build_fill);
    assert_contains(listing, "v_mov_b32_e32 v1, 0x3fc00000 s_waitcnt");
    assert_contains(listing, ".address_space: global");
    assert_contains(listing, ".amdhsa_user_sgpr_kernarg_segment_ptr 1");

    mcl_context *context = context_with(GFX942);
    mcl_builder *b = mcl_begin_module(context);
    mcl_output output;
    build_fill(b);
    assert_is_code_object(context, mcl_finish_module(b, MCL_CODE_OBJECT, &output), &output);
    mcl_destroy_context(context);
}

static void build_loop(mcl_builder *b) {
    mcl_value table = mcl_variable(b, "table", MCL_SPACE_CONST, 4, 4, "abcd");
    mcl_kernel(b, "loop", NULL, 0);
    mcl_describe_function(b, 48, "ldsSize: 4096");
    mcl_value low = mcl_physical(b, "sgpr4"), again = mcl_new_block(b), done = mcl_new_block(b);
    MCL_ALLOCATED(b, "S_GETPC_B64", 1, mcl_physical(b, "sgpr4_sgpr5"));
    mcl_set_block(b, again);
    MCL_ALLOCATED(b, "S_ADD_U32", 1, low, low, mcl_symbol(b, table, "amdgpu-rel32-lo", 4));
    MCL_ALLOCATED(b, "S_CBRANCH_SCC1", 0, again);
    mcl_set_block(b, done);
    MCL_ALLOCATED(b, "S_BARRIER", 0);
    MCL_ALLOCATED(b, "S_ENDPGM", 0, mcl_int(0));
}

TEST(blocks_symbols_and_memory) {
    const char *listing = listing_of_built(build_loop);
    assert_contains(listing, ".LBB0_1: s_add_u32 s4, s4, table@rel32@lo+4 s_cbranch_scc1 .LBB0_1 s_barrier");
    assert_contains(listing, ".amdhsa_group_segment_fixed_size 4096");
    assert_contains(listing, ".amdhsa_private_segment_fixed_size 48");
}

typedef enum mistake {
    NO_FUNCTION,
    BAD_REGISTER,
    BAD_FLAG,
    BAD_WORD,
    BAD_OPCODE,
    BAD_COUNT,
    BAD_RESULT,
    BAD_OPERAND,
    BAD_INFO,
    SHARED,
    PTX_HELPER
} mistake;

static mistake current;

static void build_mistake(mcl_builder *b) {
    if (current == NO_FUNCTION)
        MCL_ALLOCATED(b, "S_BARRIER", 0);
    if (current == SHARED)
        mcl_variable(b, "tile", MCL_SPACE_SHARED, 64, 4, NULL);
    mcl_value kernel = mcl_kernel(b, "k", NULL, 0);
    mcl_value result = current == BAD_RESULT ? mcl_int(1) : mcl_physical(b, current == BAD_REGISTER ? "s0" : "sgpr0");
    mcl_value source =
        current == BAD_OPERAND ? mcl_none() : mcl_symbol(b, kernel, current == BAD_FLAG ? "lo" : "amdgpu-abs32-lo", 0);
    const char *opcode = current == BAD_WORD ? "s_mov_b32" : current == BAD_OPCODE ? "S_MOV_B33" : "S_MOV_B32";
    MCL_ALLOCATED(b, opcode, current == BAD_COUNT ? 3 : 1, result, source);
    mcl_describe_function(b, 0, current == BAD_INFO ? "ldsSize: much" : NULL);
    if (current == PTX_HELPER)
        mcl_return(b, mcl_none());
}

TEST(mistakes) {
    static const char *const messages[] = {
        [NO_FUNCTION] = "there is no current function",
        [BAD_REGISTER] = "AMDGPU has no register 's0'",
        [BAD_FLAG] = "has no target flag 'lo'",
        [BAD_WORD] = "is a mnemonic, not an opcode; it is printed by S_MOV_B32",
        [BAD_OPCODE] = "unknown opcode 'S_MOV_B33'; did you mean 'S_MOV_B32'?",
        [BAD_COUNT] = "of which the results are the first",
        [BAD_RESULT] = "a result is a register",
        [BAD_OPERAND] = "an operand is a constant",
        [BAD_INFO] = "error: expected",
        [SHARED] = "'ldsSize'",
        [PTX_HELPER] = "PTX",
    };
    for (current = 0; current < COUNT_OF(messages); current++) {
        lowering result = lower_built(build_mistake, GFX942, MCL_OBJECT);
        assert_int_equal(result.status, MCL_BAD_INPUT);
        assert_contains(result.log, messages[current]);
    }
}

RUN_TESTS(cmocka_unit_test(the_manuals_examples), cmocka_unit_test(blocks_symbols_and_memory),
          cmocka_unit_test(mistakes))
