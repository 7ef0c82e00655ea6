// A user's C program: lowers MIR text, and sees that the header and the library agree.
#include <mclower.h>
#include <stdio.h>
#include <string.h>

// The library has a function of this name too, which must neither clash with this one nor be replaced by it.
int arena_reset(void);
int arena_reset(void) {
    return 0;
}

int main(void) {
    static const char mir[] = "---\nname: from_c\nbody: |\n  bb.0:\n    Return\n...\n";
    mcl_context *context = mcl_create_context(NULL, NULL);
    if (!context)
        return 1;
    mcl_output ptx;
    int is_right = strcmp(mcl_version(), MCL_VERSION) == 0 &&
                   mcl_lower(context, "consumer", mir, sizeof mir - 1, MCL_ASSEMBLY, &ptx) == MCL_OK &&
                   strstr(ptx.data, ".func from_c(");
    fputs(mcl_log(context), stderr);
    mcl_destroy_context(context);
    return is_right ? arena_reset() : 1;
}
