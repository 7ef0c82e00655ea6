// The choice of CPU, PTX version and pointer size: options first, then the module, then the lowest that works.
#include "tests/common/lowering.h"

#define F_WITH(attributes) "define void @f() " attributes " { ret void }"
#define ON(cpu, features) "\"target-cpu\"=\"" cpu "\" \"target-features\"=\"" features "\""
#define ACTIVE_MASK "%0:b32 = ACTIVEMASK"

TEST(the_header_shows_the_choice) {
    static const struct {
        const char *mir, *options, *header;
    } rows[] = {
        {MIR_CODE(""), "cpu=sm_30", "3.2 .target sm_30 .address_size 64"},
        {MIR_CODE(""), "", "6.3 .target sm_75"},
        {MIR_CODE(""), "features=+ptx60", "6.0 .target sm_70"},
        {MIR_CODE("INT_FENCE_SC_CLUSTER"), "", "7.8 .target sm_90 "},
        {MIR_CODE("") MIR_FUNCTION("g", "WGMMA_FENCE_SYNC_ALIGNED" NL "INT_FENCE_SC_CLUSTER" NL "Return"), "",
         "8.0 .target sm_90a"},
        {MIR_MODULE("define ptx_kernel void @f() \"nvvm.cluster_dim\"=\"2\" { ret void }", ""), "",
         "7.8 .target sm_90 "},
        {MIR_CODE(""), "cpu=sm_90a", "8.0 .target sm_90a"},
        {MIR_CODE(""), "cpu=sm_121f", "8.8 .target sm_121f"},
        {MIR_CODE(""), "features=+ptx70,+ptx85,-flat-for-global,+ptx60", "8.5 .target sm_75"},
        {MIR_CODE(""), "cpu=sm_30 triple=nvptx-nvidia-cuda", "3.2 .target sm_30 .address_size 32"},
        {MIR_CODE(""), "cpu=sm_30 triple=nvptx64-unknown-nvcl",
         "3.2 .target sm_30, texmode_independent .address_size 64"},
        {MIR_IR("target datalayout = \"e-p:32:32\""), "cpu=sm_30", "3.2 .target sm_30 .address_size 32"},

        {MIR_MODULE(F_WITH(ON("sm_80", "+sm_80,+ptx78")), ""), "", "7.8 .target sm_80"},
        {MIR_MODULE(F_WITH(ON("sm_80", "+ptx78")), ""), "cpu=sm_75", "7.8 .target sm_75"},
        {MIR_MODULE(F_WITH(ON("sm_80", "+ptx78")), ""), "features=+ptx70", "7.0 .target sm_80"},
        {MIR_MODULE(F_WITH(ON("sm_80", "+ptx78")), ""), "cpu=sm_100", "8.6 .target sm_100"},
        {MIR_MODULE(F_WITH(ON("sm_52", "+ptx80")) " declare void @g() " ON("sm_70", "+ptx60"), ""), "",
         "8.0 .target sm_70"},

        {MIR_CODE(ACTIVE_MASK), "cpu=sm_30", "6.2 .target sm_30"},
        {MIR_CODE("") MIR_FUNCTION("g", ACTIVE_MASK NL "Return"), "cpu=sm_30", "6.2 .target sm_30"},
        {MIR_CODE(ACTIVE_MASK), "cpu=sm_80", "7.0 .target sm_80"},
        {MIR_CODE("ST_i32 0, 9, 4, 1, 32, undef %0:b64, 0"), "cpu=sm_70", "8.2 .target sm_70"},
        {MIR_CODE("%0:b32, %1:b32, %2:b32, %3:b32 = TEX_1D_F32_S32_RR undef %t:b64, undef %t, 0"), "cpu=sm_30",
         "4.3 .target sm_30"},
        {MIR_CODE("%0:b128 = IMPLICIT_DEF"), "cpu=sm_70", "8.3 .target sm_70"},
        {MIR_MODULE("define void @f(...) { ret void }", ""), "cpu=sm_30", "6.0 .target sm_30"},
        {MIR_MODULE(VOID_F " @a = alias void (), ptr @f", ""), "cpu=sm_30", "6.3 .target sm_30"},
        {MIR_MODULE(VOID_F " @v = addrspace(1) global <{ i8, ptr }> <{ i8 1, ptr @f }>", ""), "cpu=sm_30",
         "7.1 .target sm_30"},
        {MIR_MODULE("define ptx_kernel void @f([4352 x i8]) { ret void }", ""), "cpu=sm_70", "6.0 .target sm_70"},
        {MIR_MODULE("define ptx_kernel void @f([4353 x i8]) { ret void }", ""), "cpu=sm_70", "8.1 .target sm_70"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(ptx_of(rows[i].mir, rows[i].options), text_format(".version %s", rows[i].header));
}

TEST(optional_directives_wait_for_their_version) {
    const char *mir = MIR_MODULE(F_WITH("noreturn") " @c = common addrspace(1) global i32 0", "");
    assert_lacks(ptx_of(mir, "features=+ptx63"), ".noreturn");
    assert_contains(ptx_of(mir, "features=+ptx64"), "f() .noreturn {");
    assert_contains(ptx_of(mir, "features=+ptx43"), ".weak .global");
    assert_contains(ptx_of(mir, "features=+ptx50"), ".common .global");
}

static void check_cpu(void *count, const mcl_cpu_info *cpu) {
    assert_contains(ptx_of(MIR_CODE(""), text_format("cpu=%s", cpu->name)),
                    text_format(".version %u.%u .target %s .address_size", cpu->lowest_version / 10,
                                cpu->lowest_version % 10, cpu->name));
    ++*(int *)count;
}

TEST(each_listed_cpu_starts_at_its_listed_version) {
    mcl_context *context = context_with("target=nvptx");
    int count = 0;
    mcl_list_cpus(context, check_cpu, &count);
    mcl_destroy_context(context);
    assert_true(count >= 40);
}

RUN_TESTS(cmocka_unit_test(the_header_shows_the_choice), cmocka_unit_test(optional_directives_wait_for_their_version),
          cmocka_unit_test(each_listed_cpu_starts_at_its_listed_version))
