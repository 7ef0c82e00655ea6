// The IR module as it is read: layouts of types, globals, attributes, uses and metadata.
#include "mir/module.h"
#include "tests/common/lowering.h"
#include "tests/unit/workbench.h"

static const ir_global *global_in(const mir_module *module, const char *name) {
    const ir_global *global = ir_find_global(module->ir, slice_of(name), false);
    require(global, "there is no @%s", name);
    return global;
}

static const ir_type *type_under(const char *layout, const char *type) {
    const char *text = text_format(MIR_IR("target datalayout = \"%s\"\n  %%pair = type { i8, %%later }\n"
                                          "  %%later = type [2 x i16]\n  @v = external global %s"),
                                   layout, type);
    return global_in(workbench_module(text), "v")->type;
}

// The values follow from LLVM's LangRef, "Data Layout". An empty layout stands for NVPTX's own.
TEST(sizes_and_alignments) {
    static const struct {
        const char *layout, *type;
        unsigned store_size, size, alignment;
    } rows[] = {
        {"", "i1", 1, 1, 1},
        {"", "i24", 3, 4, 4},
        {"", "i65", 9, 16, 16},
        {"", "i192", 24, 32, 32},
        {"", "i300", 38, 64, 32},
        {"", "bfloat", 2, 2, 2},
        {"", "x86_fp80", 10, 16, 16},
        {"", "ptr addrspace(6)", 4, 4, 4},
        {"", "ptr addrspace(100)", 8, 8, 8},
        {"", "float addrspace(6)*", 4, 4, 4},
        {"", "<3 x float>", 12, 16, 16},
        {"", "<3 x i1>", 1, 1, 1},
        {"", "<2 x ptr>", 16, 16, 16},
        {"", "[3 x i24]", 12, 12, 4},
        {"", "[0 x double]", 0, 0, 8},
        {"", "{}", 0, 0, 1},
        {"", "{ i64, i8 }", 16, 16, 8},
        {"", "<{ i8, i64 }>", 9, 9, 1},
        {"", "%pair", 6, 6, 2},
        {"e", "i64", 8, 8, 4},
        {"e", "i128", 16, 16, 4},
        {"e-p:32:32-p3:16:16", "{ ptr addrspace(3), ptr addrspace(1) }", 8, 8, 4},
        {"e-m:e-i8:32-n32:64-S128", "[2 x i8]", 8, 8, 4},
        {"e-v96:32", "<3 x i32>", 12, 12, 4},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const ir_type *type = type_under(rows[i].layout, rows[i].type);
        require(type->store_size == rows[i].store_size && type->size == rows[i].size &&
                    type->alignment == rows[i].alignment,
                "%s stores %d bytes in %d, aligned to %u", rows[i].type, (int)type->store_size, (int)type->size,
                type->alignment);
    }
    assert_int_equal(type_under("e", "i64")->preferred_alignment, 8);
    assert_memory_equal(type_under("", "{ i8, <3 x i16>, i8, i32 }")->offsets, ((uint64_t[]){0, 8, 16, 20}), 32);
}

TEST(variables) {
    const mir_module *module = workbench_module(
        MIR_IR("$g = comdat any\n"
               "  @\"a\\22b\" = weak_odr dso_local unnamed_addr addrspace(4) externally_initialized constant i80 -2,"
               " section \"s\", comdat($g), partition \"p\", no_sanitize_address, align 32, !tag !{} #0\n"
               "  @1 = extern_weak global target(\"image\", i32, 1) ; @comment\n"
               "  @\"1\" = private global i16 u0xBEEF\n"
               "  @quad = global fp128 0xL00000000000000013FFF000000000000"));
    const ir_global *odd = global_in(module, "a\"b");
    assert_true(odd->is_constant && odd->is_defined && odd->linkage == IR_LINKAGE_WEAK);
    assert_int_equal(odd->address_space, 4);
    assert_int_equal(odd->alignment, 32);
    assert_memory_equal(ir_constant_words(odd->initialiser), ((uint64_t[]){UINT64_MAX - 1, 0xFFFF}), 16);
    assert_false(ir_find_global(module->ir, SLICE("1"), true)->is_defined);
    assert_int_equal(global_in(module, "1")->initialiser->word, 0xBEEF);
    assert_memory_equal(global_in(module, "quad")->initialiser->words, ((uint64_t[]){1, 0x3FFF000000000000}), 16);
}

TEST(signatures_and_attributes) {
    const mir_module *module = workbench_module(
        MIR_IR("declare !dbg !{} cc 71 void @k(ptr noundef byval([3 x i32]) align(8) \"x\"=\"y\" %0, "
               "i32 range(i32 0, 9) alignstack(16), ...) section \"s\" \"own\"=\"1\" #1 #2 personality ptr null\n"
               "  declare noundef \"r\" float @d() noreturn\n"
               "  attributes #1 = { memory(argmem: read) \"flag\" }\n"
               "  attributes #2 = { noreturn \"key\"=\"a\\5Cb\\\\c\" }"));
    const ir_global *k = global_in(module, "k"), *d = global_in(module, "d");
    assert_true(k->is_kernel && k->is_variadic && !k->is_defined && k->attributes->is_noreturn);
    assert_int_equal(k->parameter_count, 2);
    assert_int_equal(k->parameters[0].by_value->size, 12);
    assert_int_equal(k->parameters[0].alignment, 8);
    assert_int_equal(k->parameters[1].stack_alignment, 16);
    assert_int_equal(k->attributes->strings.count, 3);
    assert_slice(ir_find_attribute(k->attributes, SLICE("key"))->value, "a\\b\\c");
    assert_true(!d->is_kernel && d->attributes->is_noreturn && d->result.type->format == IEEE_SINGLE);
}

TEST(a_skimmed_body_gives_its_uses) {
    const mir_module *module = workbench_module(MIR_MODULE("define void @f() {\n"
                                                           "    ; @in_comment }\n"
                                                           "    call void asm \"} @in_string\", \"\"()\n"
                                                           "    call { i8 } @\"a b\"(ptr @v)\n"
                                                           "    call void @llvm.trap()\n"
                                                           "  }\n"
                                                           "  @v = global i8 0\n"
                                                           "  declare { i8 } @\"a b\"(ptr)",
                                                           ""));
    const ir_uses *uses = &global_in(module, "f")->uses;
    assert_int_equal(uses->count, 2);
    assert_true(uses->items[0].global == global_in(module, "a b") && uses->items[0].is_call);
    assert_true(uses->items[1].global == global_in(module, "v") && !uses->items[1].is_call);
}

TEST(metadata) {
    const mir_module *module =
        workbench_module(MIR_IR("!list = !{!4000000000}\n"
                                "  !list = !{!0}\n"
                                "  !4000000000 = !{null, !\"s\", i32 7}\n"
                                "  !0 = !DIFile(filename: \"a.cu\", directory: \"/src/\", checksumkind: CSK_MD5)\n"
                                "  !1 = !DIFile(filename: \"/src/a.cu\", directory: \"/elsewhere\")\n"
                                "  !2 = !DIFile(filename: \"C:/b.h\", directory: \"/src\")"));
    const ir_node *list = map_get(&module->ir->named_nodes, SLICE("list"));
    assert_int_equal(list->operands.count, 2);
    const ir_node_operand *operands = list->operands.items[0].node->operands.items;
    assert_null(operands[0].node);
    assert_slice(operands[1].string, "s");
    assert_int_equal(operands[2].constant->word, 7);
    static const char *const paths[] = {"/src/a.cu", "/src/a.cu", "C:/b.h"};
    for (uint32_t i = 0; i < COUNT_OF(paths); i++)
        assert_slice(((const ir_node *)id_table_get(&module->ir->nodes, i))->path, paths[i]);
}

RUN_TESTS(cmocka_unit_test(sizes_and_alignments), cmocka_unit_test(variables),
          cmocka_unit_test(signatures_and_attributes), cmocka_unit_test(a_skimmed_body_gives_its_uses),
          cmocka_unit_test(metadata))
