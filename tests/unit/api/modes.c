// Every mode constant of the public header selects the PTX that its name says.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

// A register's value doesn't matter here. Instructions gather in one kernel, and each one's wanted text in a list.
static struct {
    mcl_context *context;
    mcl_builder *b;
    mcl_value narrow, word, address;
    const char *wanted;
} kernel;

static mcl_builder *begin(const char *options) {
    kernel.context = context_with(options);
    kernel.b = mcl_begin_module(kernel.context);
    mcl_kernel(kernel.b, "k", (mcl_type[]){MCL_U16, MCL_U32, MCL_PTR}, 3);
    kernel.narrow = mcl_parameter(kernel.b, 0);
    kernel.word = mcl_parameter(kernel.b, 1);
    kernel.address = mcl_parameter(kernel.b, 2);
    kernel.wanted = "ld.param.b16\nld.param.b32\nld.param.b64\n";
    return kernel.b;
}

static void expect(const char *mnemonic) {
    kernel.wanted = text_format("%s%s\n", kernel.wanted, mnemonic);
}

static void finish(void) {
    mcl_return(kernel.b, mcl_none());
    expect("ret;");
    mcl_output output;
    require(mcl_finish_module(kernel.b, MCL_ASSEMBLY, &output) == MCL_OK, "%s", mcl_log(kernel.context));
    const char *found = "";
    for (const char *line = output.data; (line = strstr(line, "\n\t")); line++)
        if (line[2] != '.')
            found = text_format("%s%.*s\n", found, (int)strcspn(line + 2, " \t\n"), line + 2);
    assert_same_text(found, kernel.wanted, "the list of mnemonics");
    assert_assembles(output.data);
    mcl_destroy_context(kernel.context);
}

static void load(int ordering, int scope, int space, int kind, const char *mnemonic) {
    MCL_OP(kernel.b, "LD_i64", mcl_int(ordering), mcl_int(scope), mcl_int(space), mcl_int(kind),
           mcl_int(kind == MCL_LOAD_FLOAT ? 64 : 32), mcl_int(MCL_ALL_BYTES_USED), kernel.address, mcl_int(0));
    expect(mnemonic);
}

TEST(spaces_orderings_scopes_and_kinds) {
    mcl_builder *b = begin("cpu=sm_90");
    load(MCL_ORDER_WEAK, MCL_SCOPE_THREAD, MCL_SPACE_GENERIC, MCL_LOAD_UNSIGNED, "ld.u32");
    load(MCL_ORDER_WEAK, MCL_SCOPE_THREAD, MCL_SPACE_CONST, MCL_LOAD_SIGNED, "ld.const.s32");
    load(MCL_ORDER_WEAK, MCL_SCOPE_THREAD, MCL_SPACE_LOCAL, MCL_LOAD_FLOAT, "ld.local.f64");
    load(MCL_ORDER_WEAK, MCL_SCOPE_THREAD, MCL_SPACE_PARAM, MCL_LOAD_UNTYPED, "ld.param.b32");
    load(MCL_ORDER_VOLATILE, MCL_SCOPE_THREAD, MCL_SPACE_GLOBAL, MCL_LOAD_UNTYPED, "ld.volatile.global.b32");
    load(MCL_ORDER_RELAXED, MCL_SCOPE_CTA, MCL_SPACE_SHARED, MCL_LOAD_UNTYPED, "ld.relaxed.cta.shared.b32");
    load(MCL_ORDER_ACQUIRE, MCL_SCOPE_CLUSTER, MCL_SPACE_SHARED_CLUSTER, MCL_LOAD_UNTYPED,
         "ld.acquire.cluster.shared::cluster.b32");
    load(MCL_ORDER_MMIO, MCL_SCOPE_SYS, MCL_SPACE_GLOBAL, MCL_LOAD_UNTYPED, "ld.mmio.relaxed.sys.global.b32");
    MCL_OP(b, "ST_i32", kernel.word, mcl_int(MCL_ORDER_RELEASE), mcl_int(MCL_SCOPE_GPU), mcl_int(MCL_SPACE_GLOBAL),
           mcl_int(32), kernel.address, mcl_int(0));
    expect("st.release.gpu.global.b32");
    MCL_OP(b, "INT_PTX_ATOM_CAS_32_rr", kernel.address, mcl_int(0), kernel.word, kernel.word,
           mcl_int(MCL_ORDER_ACQ_REL), mcl_int(MCL_SCOPE_GPU), mcl_int(MCL_SPACE_GLOBAL));
    expect("atom.acq_rel.gpu.global.cas.b32");
    finish();
}

static void compare(mcl_type type, mcl_value value, mcl_comparison comparison, const char *suffix) {
    mcl_compare(kernel.b, type, comparison, value, value);
    expect(text_format("setp.%s", suffix));
}

TEST(comparisons) {
    static const struct {
        mcl_comparison comparison;
        const char *as_float, *as_signed, *as_unsigned;
    } rows[] = {
        {MCL_EQ, "eq", "eq.b", "eq.b"},   {MCL_NE, "ne", "ne.b", "ne.b"},   {MCL_LT, "lt", "lt.s", "lt.u"},
        {MCL_LE, "le", "le.s", "le.u"},   {MCL_GT, "gt", "gt.s", "gt.u"},   {MCL_GE, "ge", "ge.s", "ge.u"},
        {MCL_EQU, "equ", "eq.b", "eq.b"}, {MCL_NEU, "neu", "ne.b", "ne.b"}, {MCL_LTU, "ltu", "lt.u", "lt.u"},
        {MCL_LEU, "leu", "le.u", "le.u"}, {MCL_GTU, "gtu", "gt.u", "gt.u"}, {MCL_GEU, "geu", "ge.u", "ge.u"},
        {MCL_NUM, "num", NULL, NULL},     {MCL_NAN, "nan", NULL, NULL},
    };
    begin("cpu=sm_90");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        compare(MCL_F32, kernel.word, rows[i].comparison, text_format("%s.f32", rows[i].as_float));
        if (rows[i].as_signed) {
            compare(MCL_S32, kernel.word, rows[i].comparison, text_format("%s32", rows[i].as_signed));
            compare(MCL_PTR, kernel.address, rows[i].comparison, text_format("%s64", rows[i].as_unsigned));
        }
    }
    expect("cvt.s32.s8\ncvt.s32.s8");
    compare(MCL_S8, kernel.narrow, MCL_LT, "lt.s32");
    compare(MCL_S16, kernel.narrow, MCL_LT, "lt.s16");
    compare(MCL_U16, kernel.narrow, MCL_LT, "lt.u16");
    compare(MCL_S64, kernel.address, MCL_LT, "lt.s64");
    compare(MCL_F16, kernel.narrow, MCL_LT, "lt.f16");
    compare(MCL_BF16, kernel.narrow, MCL_LT, "lt.bf16");
    compare(MCL_F64, kernel.address, MCL_LT, "lt.f64");
    finish();
}

// The opcode takes `count` 32-bit sources and then the mode.
static void with_mode(const char *opcode, size_t count, int mode, const char *mnemonic) {
    mcl_value sources[] = {kernel.word, kernel.word, kernel.word, kernel.word};
    sources[count] = mcl_int(mode);
    mcl_op(kernel.b, mcl_find_opcode(kernel.b, opcode), sources, count + 1);
    expect(mnemonic);
}

TEST(conversions_flushing_and_permutations) {
    begin("cpu=sm_100a");
    with_mode("CVT_f64_f32", 1, MCL_ROUND_NONE, "cvt.f64.f32");
    with_mode("CVT_s32_f32", 1, MCL_ROUND_RNI, "cvt.rni.s32.f32");
    with_mode("CVT_s32_f32", 1, MCL_ROUND_RZI, "cvt.rzi.s32.f32");
    with_mode("CVT_s32_f32", 1, MCL_ROUND_RMI | MCL_CVT_FTZ, "cvt.rmi.ftz.s32.f32");
    with_mode("CVT_f32_f32", 1, MCL_ROUND_RPI | MCL_CVT_SAT, "cvt.rpi.sat.f32.f32");
    with_mode("CVT_f16_f32", 1, MCL_ROUND_RN | MCL_CVT_RELU, "cvt.rn.relu.f16.f32");
    with_mode("CVT_f32_s32", 1, MCL_ROUND_RZ, "cvt.rz.f32.s32");
    with_mode("CVT_f32_s32", 1, MCL_ROUND_RM, "cvt.rm.f32.s32");
    with_mode("CVT_f32_s32", 1, MCL_ROUND_RP, "cvt.rp.f32.s32");
    with_mode("CVT_f16x2_f32_rs", 3, MCL_ROUND_RS, "cvt.rs.f16x2.f32");
    with_mode("FADDf32rr", 2, MCL_KEEP_SUBNORMALS, "add.f32");
    with_mode("FADDf32rr", 2, MCL_FTZ, "add.ftz.f32");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_PLAIN, "prmt.b32");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_F4E, "prmt.b32.f4e");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_B4E, "prmt.b32.b4e");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_RC8, "prmt.b32.rc8");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_ECL, "prmt.b32.ecl");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_ECR, "prmt.b32.ecr");
    with_mode("PRMT_B32rrr", 3, MCL_PRMT_RC16, "prmt.b32.rc16");
    finish();
}

// PTX has it only for tf32, whose opcodes carry their rounding in their names.
TEST(rounding_away_from_zero) {
    const char *mir = text_format(MIR_CODE("%%0:b16 = CVT_f16_f32 undef %%1:b32, %d"), MCL_ROUND_RNA);
    assert_contains(ptx_of(mir, "unchecked=true"), "cvt.rna.f16.f32");
}

RUN_TESTS(cmocka_unit_test(spaces_orderings_scopes_and_kinds), cmocka_unit_test(comparisons),
          cmocka_unit_test(conversions_flushing_and_permutations), cmocka_unit_test(rounding_away_from_zero))
