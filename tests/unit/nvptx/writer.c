// Printing: registers by their encodings, and loads and stores by their modes.
#include <stdio.h>

#include "tests/common/lowering.h"

enum { CHAIN_LENGTH = 100100, LINE_SIZE = 64 };

static void build_chain(mcl_builder *b) {
    mcl_kernel(b, "k", (mcl_type[]){MCL_PTR}, 1);
    mcl_value pointer = mcl_parameter(b, 0);
    for (int i = 0; i < CHAIN_LENGTH; i++)
        pointer = mcl_load(b, MCL_U64, MCL_SPACE_GLOBAL, pointer, i % 3 - 1);
    mcl_return(b, mcl_none());
}

// The names have from one digit to six.
TEST(every_register_has_its_number) {
    static const char *const offsets[] = {"+-1", "", "+1"};
    const char *found = strstr(lower_built(build_chain, "", MCL_ASSEMBLY).output, "\tld.global");
    for (int i = 0; i < CHAIN_LENGTH; i++) {
        char wanted[LINE_SIZE];
        int size =
            snprintf(wanted, sizeof wanted, "\tld.global.b64 \t%%rd%d, [%%rd%d%s];\n", i + 2, i + 1, offsets[i % 3]);
        require(strncmp(found, wanted, (size_t)size) == 0, "expected %sbut found %.*s", wanted, size, found);
        found += size;
    }
}

TEST(modes_select_the_words_of_a_load_or_store) {
    static const char *const rows[][2] = {
        {"%1:b32 = LD_i32 0, 0, 1, 3, 32, -1, %0, 0", "ld.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 8, 0, 1, 3, 32, -1, %0, 0", "ld.volatile.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 2, 3, 1, 3, 32, -1, %0, 0", "ld.relaxed.gpu.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 2, 4, 1, 3, 32, -1, %0, 0", "ld.relaxed.sys.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 4, 2, 7, 3, 32, -1, %0, 0", "ld.acquire.cluster.shared::cluster.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 3, 3, 32, -1, %0, 0", "ld.shared.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 1, 1, 32, -1, %0, 0", "ld.global.s32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 1, 3, 16, -1, %0, 0", "ld.global.b16 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 1, 3, 32, 3, %0, 0", ".pragma \"used_bytes_mask 0x3\"; ld.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 1, 3, 32, 255, %0, 0", ".pragma \"used_bytes_mask 0xff\"; ld.global.b32 %r1, [%rd1];"},
        {"%1:b32 = LD_i32 0, 0, 1, 3, 32, 4294967295, %0, 0", "ld.global.b32 %r1, [%rd1];"},
        {"%1:b32, %2:b32 = LDV_i32_v2 0, 0, 1, 3, 32, -1, %0, 8", "ld.global.v2.b32 {%r1, %r2}, [%rd1+8];"},
        {"ST_i64 %0, 0, 0, 1, 64, %0, 0", "st.global.b64 [%rd1], %rd1;"},
        {"ST_i64 %0, 8, 0, 1, 64, %0, 0", "st.volatile.global.b64 [%rd1], %rd1;"},
        {"ST_i64 7, 0, 0, 1, 32, %0, 0", "st.global.b32 [%rd1], 7;"},
        {"STV_i64_v2 %0, %0, 0, 0, 1, 64, %0, 0", "st.global.v2.b64 [%rd1], {%rd1, %rd1};"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *mir = text_format(MIR_CODE("%%0:b64 = IMPLICIT_DEF" NL "%s"), rows[i][0]);
        assert_contains(ptx_of(mir, "cpu=sm_90"), text_format("%s ret;", rows[i][1]));
    }
}

RUN_TESTS(cmocka_unit_test(every_register_has_its_number), cmocka_unit_test(modes_select_the_words_of_a_load_or_store))
