// Who uses each global, and from that where it is declared: PTX wants every name declared before its first use.
#include "nvptx/module/module.h"

// `place` is 1 + the user's place in the output.
static void note_function_uses(lower_job *job, const mir_uses *uses, uint32_t place) {
    vector_for_each (use, uses) {
        nvptx_global *facts = nvptx_global_of(job, use->global);
        facts->is_used = true;
        facts->is_address_taken |= !use->is_call;
        facts->has_several_users |= facts->first_user && facts->first_user != place;
        if (!facts->first_user)
            facts->first_user = place;
    }
}

static void note_initialiser_uses(lower_job *job, const mir_global *user) {
    bool keeps_alive = slice_is(user->name, "llvm.used") || slice_is(user->name, "llvm.compiler.used");
    vector_for_each (use, &user->uses) {
        nvptx_global *facts = nvptx_global_of(job, use->global);
        facts->is_used = true;
        facts->is_address_taken |= !keeps_alive;
        // llc declares ahead the functions in llvm.compiler.used, but not those in llvm.used.
        bool is_mere_list = use->global->kind == MIR_GLOBAL_FUNCTION ? slice_is(user->name, "llvm.used") : keeps_alive;
        facts->is_in_initialiser |= user->kind == MIR_GLOBAL_VARIABLE && !is_mere_list;
    }
}

// A use of an alias asks for the declaration of its function too.
static void pass_on_alias_uses(lower_job *job, const mir_global *alias) {
    const nvptx_global *from = nvptx_global_of(job, alias);
    nvptx_global *to = nvptx_global_of(job, nvptx_aliasee(alias));
    to->is_in_initialiser |= from->is_in_initialiser;
    if (from->first_user && (!to->first_user || from->first_user < to->first_user))
        to->first_user = from->first_user;
}

bool nvptx_is_demoted(const lower_job *job, const mir_global *variable) {
    const nvptx_global *facts = nvptx_global_of(job, variable);
    return variable->kind == MIR_GLOBAL_VARIABLE && variable->address_space == NVPTX_SPACE_SHARED &&
           mir_is_local(variable) && facts->first_user && !facts->has_several_users && !facts->is_in_initialiser;
}

void nvptx_gather_uses(lower_job *job) {
    const mir_module *module = job->module;
    for (uint32_t i = 0; i < module->definitions.count; i++) {
        const lower_fragment *fragment = &job->fragments[i];
        nvptx_global_of(job, fragment->function)->place = i + 1;
        note_function_uses(job, &fragment->function->uses, i + 1);
        note_function_uses(job, &fragment->uses, i + 1);
    }
    vector_for_each (global, &module->globals)
        if ((*global)->kind != MIR_GLOBAL_FUNCTION)
            note_initialiser_uses(job, *global);

    vector_for_each (global, &module->globals)
        if ((*global)->kind == MIR_GLOBAL_ALIAS)
            pass_on_alias_uses(job, *global);

    for (uint32_t i = module->globals.count; i-- > 0;) {
        const mir_global *variable = module->globals.items[i];
        if (nvptx_is_demoted(job, variable)) {
            nvptx_global *facts = nvptx_global_of(job, variable);
            nvptx_global *owner = nvptx_global_of(job, job->fragments[facts->first_user - 1].function);
            facts->next_local = owner->first_local;
            owner->first_local = variable;
        }
    }
}

typedef enum progress { UNVISITED, VISITING, WRITTEN } progress;

typedef struct visit {
    const mir_global *variable;
    uint32_t next_use;
} visit;

void nvptx_write_variables(lower_job *job) {
    const mir_module *module = job->module;
    uint8_t *states = arena_array(module->arena, uint8_t, module->globals.count);
    VECTOR(visit) stack = {0};
    vector_for_each (root, &module->globals) {
        for (const mir_global *next = *root; next || stack.count;) {
            if (next && states[next->index] == VISITING)
                diag_fail(module->diag, next->where,
                          "the initialiser of '@%.*s' leads back to itself, and PTX can only mention variables that "
                          "are already complete",
                          DIAG_ARG(next->name));
            if (next && states[next->index] == UNVISITED && nvptx_is_printed(job, next) &&
                !nvptx_is_demoted(job, next)) {
                states[next->index] = VISITING;
                vector_push(module->arena, &stack, (visit){next, 0});
            }
            visit *top = stack.count ? &vector_last(&stack) : NULL;
            next = top && top->next_use < top->variable->uses.count ? top->variable->uses.items[top->next_use++].global
                                                                    : NULL;
            if (top && !next) {
                states[top->variable->index] = WRITTEN;
                nvptx_write_variable(job, vector_pop(&stack).variable);
            }
        }
    }
}
