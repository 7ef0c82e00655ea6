// Each builder call, by the PTX that it makes. Every module also goes through MIR, and to ptxas.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

static const char *assembled(void (*build)(mcl_builder *b), const char *options) {
    const char *ptx = ptx_of_built(build, options);
    assert_assembles(ptx);
    return ptx;
}

static void build_saxpy(mcl_builder *b) {
    mcl_value kernel = mcl_kernel(b, "saxpy", (mcl_type[]){MCL_PTR, MCL_F32}, 2);
    mcl_set_attribute(b, kernel, "nvvm.maxntid", "1");
    mcl_set_attribute(b, kernel, "nvvm.maxntid", "256,1,1");
    mcl_value offset = MCL_OP(b, "CVT_u64_u32", MCL_OP(b, "INT_PTX_SREG_TID_x"));
    mcl_value address = MCL_OP(b, "ADD64rr", mcl_parameter(b, 0), offset);
    mcl_value x = mcl_load(b, MCL_F32, MCL_SPACE_GLOBAL, address, 4);
    mcl_value sources[] = {mcl_parameter(b, 1), x, mcl_f32(0.5f)};
    mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, address, -4, mcl_op(b, mcl_find_opcode(b, "FMA_F32rri"), sources, 3));
    mcl_return(b, mcl_none());
}

TEST(a_whole_kernel) {
    assert_contains(assembled(build_saxpy, "cpu=sm_80 features=+ptx78"),
                    ".version 7.8 .target sm_80 .address_size 64 "
                    ".visible .entry saxpy( .param .u64 .ptr .align 1 saxpy_param_0, .param .f32 saxpy_param_1 ) "
                    ".maxntid 256, 1, 1 { .reg .b32 %r<5>; .reg .b64 %rd<4>; "
                    "mov.u32 %r1, %tid.x; cvt.u64.u32 %rd1, %r1; ld.param.b64 %rd2, [saxpy_param_0]; "
                    "add.s64 %rd3, %rd2, %rd1; ld.global.b32 %r2, [%rd3+4]; ld.param.b32 %r3, [saxpy_param_1]; "
                    "fma.rn.f32 %r4, %r3, %r2, 0f3F000000; st.global.b32 [%rd3+-4], %r4; ret; }");
}

static void build_memory(mcl_builder *b) {
    char name[] = "table", bytes[] = "a\"\\\n";
    mcl_value table = mcl_variable(b, name, MCL_SPACE_CONST, 5, 2, bytes);
    memset(name, 0, sizeof name);
    memset(bytes, 0, sizeof bytes);
    mcl_value zeros = mcl_variable(b, "zeros", MCL_SPACE_GLOBAL, 64, 8, NULL);
    mcl_value tile = mcl_variable(b, "tile", MCL_SPACE_SHARED, 128, 16, NULL);
    mcl_value dynamic = mcl_variable(b, "dynamic", MCL_SPACE_SHARED, 0, 4, NULL);
    mcl_kernel(b, "k", NULL, 0);
    mcl_store(b, MCL_S16, MCL_SPACE_SHARED, tile, 2, mcl_load(b, MCL_S8, MCL_SPACE_CONST, table, 1));
    mcl_store(b, MCL_U8, MCL_SPACE_SHARED, dynamic, 0, mcl_load(b, MCL_U8, MCL_SPACE_CONST, table, 0));
    mcl_store(b, MCL_F64, MCL_SPACE_GLOBAL, mcl_address(b, zeros), 0, mcl_f64(-2));
    mcl_value byte = mcl_stack(b, 1, 1);
    mcl_store(b, MCL_PTR, MCL_SPACE_GENERIC, mcl_stack(b, 8, 8), 0, byte);
    mcl_return(b, mcl_none());
}

TEST(variables_and_the_stack) {
    const char *ptx = assembled(build_memory, "");
    assert_contains(ptx, ".visible .const .align 2 .b8 table[5] = {97, 34, 92, 10}; "
                         ".visible .global .align 8 .b8 zeros[64]; .extern .shared .align 4 .b8 dynamic[];");
    assert_contains(ptx, "{ .local .align 8 .b8 __local_depot0[16];");
    assert_contains(ptx, "%rd<4>; .shared .align 16 .b8 tile[128];");
    assert_contains(ptx, "ld.const.s8 %rs1, [table+1]; st.shared.b16 [tile+2], %rs1; ld.const.b8 %rs2, [table];");
    assert_contains(ptx, "mov.b64 %rd1, zeros; st.global.b64 [%rd1], 0dC000000000000000;");
    assert_contains(ptx, "add.u64 %rd2, %SP, 0; add.u64 %rd3, %SP, 8; st.b64 [%rd3], %rd2;");
}

TEST(pointers_follow_the_triple) {
    const char *ptx = ptx_of_built(build_memory, "triple=nvptx-nvidia-cuda");
    assert_contains(ptx, "mov.b32 %r1, zeros;");
    assert_contains(ptx, "add.u32 %r2, %SP, 0; add.u32 %r3, %SP, 8; st.b32 [%r3], %r2;");
}

static void build_only_data(mcl_builder *b) {
    mcl_variable(b, "v", MCL_SPACE_GLOBAL, 1, 1, "\7");
}

TEST(a_module_without_functions) {
    assert_contains(assembled(build_only_data, "cpu=sm_80"),
                    ".target sm_80 .address_size 64 .visible .global .align 1 .b8 v[1] = {7};");
}

static void build_loop(mcl_builder *b) {
    mcl_value entry = mcl_begin_body(b, mcl_function(b, "halve", MCL_F32, (mcl_type[]){MCL_U32}, 1));
    mcl_value done = mcl_new_block(b), failed = mcl_new_block(b), loop = mcl_new_block(b), count = mcl_parameter(b, 0);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_EQ, count, mcl_int(0)), failed, loop);

    mcl_set_block(b, loop);
    mcl_value left = mcl_phi(b, MCL_U32), next = MCL_OP(b, "ADD32ri", left, mcl_int(-1));
    mcl_value x = mcl_phi(b, MCL_F32), half = MCL_OP(b, "FMULf32ri", x, mcl_f32(0.5f));
    mcl_phi_input(b, x, half, mcl_current_block(b));
    mcl_phi_input(b, x, mcl_f32(1), entry);
    mcl_phi_input(b, left, count, entry);
    mcl_phi_input(b, left, next, loop);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_GT, next, mcl_int(0)), loop, done);

    mcl_set_block(b, failed);
    MCL_OP(b, "trapinst");
    mcl_set_block(b, done);
    mcl_return(b, x);
}

TEST(blocks_and_phis) {
    const char *ptx = assembled(build_loop, "");
    assert_contains(ptx, "mov.b32 %r3, 0f3F800000; ld.param.b32 %r1, [halve_param_0]; setp.eq.b32 %p1, %r1, 0; "
                         "@%p1 bra $L__BB0_2;");
    assert_contains(ptx, "$L__BB0_3: mov.b32 %r2, %r3; add.s32 %r1, %r1, -1; mul.f32 %r3, %r2, 0f3F000000;");
    assert_contains(ptx, "@%p2 bra $L__BB0_3; bra.uni $L__BB0_1; "
                         "$L__BB0_2: trap; $L__BB0_1: st.param.b32 [func_retval0], %r2; ret;");
}

static void build_constant_phis(mcl_builder *b) {
    const struct {
        mcl_type type;
        mcl_value input;
    } phis[] = {{MCL_PRED, mcl_int(1)},
                {MCL_U8, mcl_int(2)},
                {MCL_PTR, mcl_int(3)},
                {MCL_F64, mcl_f64(1)},
                {MCL_F16, mcl_constant(MCL_VALUE_F16, 0x3C00)},
                {MCL_BF16, mcl_constant(MCL_VALUE_BF16, 0x3F80)}};
    mcl_kernel(b, "k", NULL, 0);
    mcl_value entry = mcl_current_block(b), next = mcl_new_block(b);
    mcl_branch(b, next);
    mcl_set_block(b, next);
    for (size_t i = 0; i < COUNT_OF(phis); i++)
        mcl_phi_input(b, mcl_phi(b, phis[i].type), phis[i].input, entry);
    mcl_return(b, mcl_none());
}

TEST(a_phi_takes_a_constant_of_any_type) {
    assert_contains(assembled(build_constant_phis, ""),
                    "mov.b16 %rs3, 0x3F80; mov.b16 %rs2, 0x3C00; "
                    "mov.b64 %rd2, 0d3FF0000000000000; mov.b64 %rd1, 3; mov.b16 %rs1, 2; mov.pred %p1, 1;");
}

static void build_calls(mcl_builder *b) {
    const mcl_type types[] = {MCL_S8, MCL_U16, MCL_F16, MCL_BYTES(15, 16), MCL_F64};
    mcl_value callee = mcl_function(b, "callee", MCL_S16, types, COUNT_OF(types));
    mcl_value external = mcl_function(b, "external", MCL_VOID, NULL, 0);
    mcl_kernel(b, "k", (mcl_type[]){MCL_BYTES(15, 16), MCL_U8}, 2);
    mcl_value byte = mcl_parameter(b, 1);
    mcl_value arguments[] = {byte, byte, mcl_constant(MCL_VALUE_F16, 0x3C00), mcl_parameter(b, 0), mcl_f64(0)};
    mcl_call(b, callee, arguments, COUNT_OF(arguments));
    arguments[0] = mcl_int(0x80);
    arguments[1] = mcl_int(-1);
    arguments[3] = mcl_stack(b, 15, 16);
    mcl_call_indirect(b, callee, mcl_address(b, callee), arguments, COUNT_OF(arguments));
    mcl_call_indirect(b, external, mcl_address(b, external), NULL, 0);
    assert_int_equal(mcl_call(b, external, NULL, 0).kind, MCL_VALUE_NONE);
    mcl_return(b, mcl_none());

    mcl_begin_body(b, callee);
    mcl_return(b, mcl_load(b, MCL_S16, MCL_SPACE_PARAM, mcl_parameter(b, 3), 12));
}

TEST(calls_follow_the_abi) {
    const char *ptx = assembled(build_calls, "");
    assert_contains(ptx, ".visible .func (.param .b32 func_retval0) callee( .param .b32 callee_param_0, "
                         ".param .b32 callee_param_1, .param .align 2 .b8 callee_param_2[2], "
                         ".param .align 16 .b8 callee_param_3[15], .param .b64 callee_param_4 ) ; "
                         ".extern .func external() ;");
    assert_contains(ptx, ".param .b32 param0; cvt.s32.s8 %r1, %rs1; st.param.b32 [param0], %r1; "
                         ".param .b32 param1; cvt.u32.u16 %r2, %rs1; st.param.b32 [param1], %r2; "
                         ".param .align 2 .b8 param2[2]; st.param.b16 [param2], 0x3C00;");
    assert_contains(ptx, "ld.param.b64 %rd1, [k_param_0]; st.param.b64 [param3], %rd1; "
                         "ld.param.b32 %r3, [k_param_0+8]; st.param.b32 [param3+8], %r3; "
                         "ld.param.b16 %rs2, [k_param_0+12]; st.param.b16 [param3+12], %rs2; "
                         "ld.param.b8 %rs3, [k_param_0+14]; st.param.b8 [param3+14], %rs3; .param .b64 param4;");
    assert_contains(
        ptx, "call.uni (retval0), callee, (param0, param1, param2, param3, param4); ld.param.b16 %rs4, [retval0];");
    assert_contains(ptx, "st.param.b32 [param0], -128; .param .b32 param1; st.param.b32 [param1], 65535;");
    assert_contains(ptx, "ld.b64 %rd4, [%rd2]; st.param.b64 [param3], %rd4;");
    assert_contains(ptx, "prototype_1 : .callprototype (.param .b32 _) _ (.param .b32 _, .param .b32 _, "
                         ".param .align 2 .b8 _[2], .param .align 16 .b8 _[15], .param .b64 _); call (retval0), %rd3,");
    assert_contains(ptx,
                    "ld.param.b16 %rs1, [callee_param_3+12]; cvt.s32.s16 %r1, %rs1; st.param.b32 [func_retval0], %r1;");
}

static void build_images(mcl_builder *b) {
    mcl_value photo = mcl_image(b, "photo", MCL_TEXTURE), sampler = mcl_image(b, "sampler", MCL_SAMPLER);
    mcl_value canvas = mcl_image(b, "canvas", MCL_SURFACE);
    mcl_kernel(b, "k", (mcl_type[]){MCL_U64}, 1);
    mcl_value x = MCL_OP(b, "TXQ_WIDTH_R", mcl_parameter(b, 0)), fetch[7] = {[4] = photo, sampler, x};
    for (int i = 0; i < 4; i++)
        fetch[i] = mcl_register(b, MCL_F32);
    mcl_instruction(b, mcl_find_opcode(b, "TEX_1D_F32_S32_II"), fetch, COUNT_OF(fetch));
    MCL_OP(b, "SUST_B_1D_I32_TRAP_R", MCL_OP(b, "texsurf_handles", canvas), x, fetch[3]);
    mcl_return(b, mcl_none());
}

TEST(images) {
    const char *ptx = assembled(build_images, "triple=nvptx64-nvidia-nvcl");
    assert_contains(ptx,
                    ".global .texref photo; .visible .global .samplerref sampler; .visible .global .surfref canvas;");
    assert_contains(ptx, "txq.width.b32 %r1, [%rd1]; tex.1d.v4.f32.s32 {%r2, %r3, %r4, %r5}, [photo, sampler, {%r1}]; "
                         "sust.b.1d.b32.trap [canvas, {%r1}], {%r5};");
}

static void build_without_ssa(mcl_builder *b) {
    mcl_kernel(b, "odd name", NULL, 0);
    mcl_value sum = mcl_register(b, MCL_U32), wide = mcl_register(b, MCL_B128);
    mcl_instruction(b, mcl_find_opcode(b, "MOV_B32_i"), (mcl_value[]){sum, mcl_int(1)}, 2);
    mcl_inline_assembly(b, "$$again: add.s32 $0, $1, $2;", (mcl_value[]){sum, sum, mcl_int(2)}, 1, 3);
    mcl_instruction(b, mcl_find_opcode(b, "V2I64toI128"), (mcl_value[]){wide, mcl_int(3), mcl_int(4)}, 3);
    mcl_inline_assembly(b, "membar.gl;", NULL, 0, 0);
    mcl_return(b, mcl_none());
}

TEST(registers_written_twice_and_inline_assembly) {
    const char *ptx = assembled(build_without_ssa, "cpu=sm_80");
    assert_contains(ptx, ".entry odd_$_name()");
    assert_contains(ptx, "mov.b32 %r1, 1; $again: add.s32 %r1, %r1, 2; mov.b128 %rq1, {3, 4}; membar.gl; ret;");
}

static void build_lines(mcl_builder *b) {
    static const struct {
        const char *file;
        uint32_t line, column;
    } places[] = {{"a.py", 3, 5}, {"a.py", 3, 5}, {"b \"c\".py", 40, 1 << 20}, {"a.py", 4, 1}, {NULL, 0, 0}};
    for (int kernel = 0; kernel < 2; kernel++) {
        mcl_kernel(b, text_format("k%d", kernel), NULL, 0);
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            mcl_set_line(b, places[i].file, places[i].line, places[i].column);
            MCL_OP(b, "INT_MEMBAR_GL");
        }
        mcl_return(b, mcl_none());
    }
}

TEST(source_lines) {
    const char *ptx = text_squeeze(assembled(build_lines, ""));
    assert_int_equal(
        text_count(ptx,
                   "{ .loc 1 3 5 membar.gl; membar.gl; .loc 2 40 0 membar.gl; .loc 1 4 1 membar.gl; membar.gl; ret; }"),
        2);
    assert_contains(ptx, "} .file 1 \"a.py\" .file 2 \"b \\042c\\042.py\"");
}

RUN_TESTS(cmocka_unit_test(a_whole_kernel), cmocka_unit_test(variables_and_the_stack),
          cmocka_unit_test(pointers_follow_the_triple), cmocka_unit_test(a_module_without_functions),
          cmocka_unit_test(blocks_and_phis), cmocka_unit_test(a_phi_takes_a_constant_of_any_type),
          cmocka_unit_test(calls_follow_the_abi), cmocka_unit_test(images),
          cmocka_unit_test(registers_written_twice_and_inline_assembly), cmocka_unit_test(source_lines))
