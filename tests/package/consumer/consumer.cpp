// A user's C++ program: builds a kernel, with the header's C++ form of MCL_OP.
#include <cstdio>
#include <cstring>
#include <mclower.h>

int main() {
    mcl_context *context = mcl_create_context(nullptr, nullptr);
    if (!context)
        return 1;
    mcl_builder *b = mcl_begin_module(context);
    const mcl_type parameters[] = {MCL_PTR};
    mcl_kernel(b, "from_cpp", parameters, 1);
    mcl_value next = MCL_OP(b, "ADD32ri", MCL_OP(b, "INT_PTX_SREG_TID_x"), mcl_int(1));
    mcl_store(b, MCL_U32, MCL_SPACE_GENERIC, mcl_parameter(b, 0), 0, next);
    mcl_return(b, mcl_none());

    mcl_output ptx;
    bool is_right = mcl_finish_module(b, MCL_ASSEMBLY, &ptx) == MCL_OK && std::strstr(ptx.data, ".entry from_cpp(") &&
                    std::strstr(ptx.data, "add.s32");
    std::fputs(mcl_log(context), stderr);
    mcl_destroy_context(context);
    return is_right ? 0 : 1;
}
