// The options of llc and llvm-mc that have other names or values here.
#include "cli/cli.h"

// With no `from`, the value stays as it is. "true" also stands for "1", and for an option given without a value.
static const struct {
    char option[32], from[16], name[24], value[24];
} rows[] = {
    {"mtriple", "", "triple", ""},
    {"mcpu", "", "cpu", ""},
    {"march", "nvptx64", "triple", "nvptx64-nvidia-cuda"},
    {"march", "nvptx", "triple", "nvptx-nvidia-cuda"},
    {"march", "amdgcn", "target", "amdgpu"},
    {"arch", "amdgcn", "target", "amdgpu"},
    {"amdhsa-code-object-version", "", "code-object-version", ""},
    {"nvptx-fma-level", "0", "fp-contract", "off"},
    {"nvptx-fma-level", "1", "fp-contract", "fast"},
    {"nvptx-fma-level", "2", "fp-contract", "fast"},
    {"nvptx-prec-divf32", "0", "f32-division", "approx"},
    {"nvptx-prec-divf32", "1", "f32-division", "2ulp"},
    {"nvptx-prec-divf32", "2", "f32-division", "exact"},
    {"nvptx-prec-divf32", "3", "f32-division", "exact"},
    {"nvptx-prec-sqrtf32", "true", "f32-sqrt", "exact"},
    {"nvptx-prec-sqrtf32", "false", "f32-sqrt", "approx"},
    {"nvptx-approx-log2f32", "true", "f32-log2", "approx"},
    {"nvptx-approx-log2f32", "false", "f32-log2", "exact"},
    {"nvptx-short-ptr", "true", "short-pointers", "true"},
    {"nvptx-short-ptr", "false", "short-pointers", "false"},
    {"denormal-fp-math-f32", "preserve-sign", "f32-flush", "true"},
    {"denormal-fp-math-f32", "positive-zero", "f32-flush", "false"},
    {"denormal-fp-math-f32", "ieee", "f32-flush", "false"},
    {"denormal-fp-math-f32", "dynamic", "f32-flush", "false"},
};

static bool matches(const char *from, const char *value) {
    const char *digit = strcmp(from, "true") == 0 ? "1" : strcmp(from, "false") == 0 ? "0" : from;
    return !*from || strcmp(value, from) == 0 || strcmp(value, digit) == 0;
}

bool cli_translate_llc_option(const char *name, const char *value, cli_setting *setting) {
    value = value ? value : "true";
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (strcmp(rows[i].option, name) == 0 && matches(rows[i].from, value)) {
            *setting = (cli_setting){rows[i].name, *rows[i].from ? rows[i].value : value};
            return true;
        }
    }
    return cli_error("-%s doesn't take '%s'", name, value);
}
