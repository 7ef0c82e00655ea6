// Who uses each global, and from that where it is declared: PTX wants every name declared before its first use.
#include "nvptx/module/module.h"

// `place` is 1 + the user's place in the output.
static void note_user(nvptx_global *facts, uint32_t place) {
    facts->has_several_users |= facts->first_user && facts->first_user != place;
    if (!facts->first_user || place < facts->first_user)
        facts->first_user = place;
}

// A use of an alias is also one of its function.
static void note_function_uses(lower_job *job, const ir_uses *uses, uint32_t place) {
    vector_for_each (use, uses) {
        nvptx_global *facts = nvptx_global_of(job, use->global);
        facts->is_used = true;
        facts->is_address_taken |= !use->is_call;
        note_user(facts, place);
        note_user(nvptx_global_of(job, nvptx_aliasee(use->global)), place);
    }
}

static void note_initialiser_uses(lower_job *job, const ir_global *user) {
    bool keeps_alive = slice_is(user->name, "llvm.used") || slice_is(user->name, "llvm.compiler.used");
    vector_for_each (use, &user->uses) {
        nvptx_global *facts = nvptx_global_of(job, use->global);
        facts->is_used = true;
        facts->is_address_taken |= !keeps_alive;
        // llc declares ahead the functions in llvm.compiler.used, but not those in llvm.used.
        bool is_mere_list = use->global->kind == IR_GLOBAL_FUNCTION ? slice_is(user->name, "llvm.used") : keeps_alive;
        nvptx_global_of(job, nvptx_aliasee(use->global))->is_in_initialiser |=
            user->kind == IR_GLOBAL_VARIABLE && !is_mere_list;
    }
}

bool nvptx_needs_declaration(const lower_job *job, const ir_global *function) {
    const nvptx_global *facts = nvptx_global_of(job, function);
    if (function->kind != IR_GLOBAL_FUNCTION || ir_is_reserved_name(function->name))
        return false;
    if (!function->has_machine_code)
        return facts->is_used;
    return facts->is_in_initialiser || (facts->first_user && facts->first_user < facts->place) ||
           ir_find_attribute(function->attributes, SLICE("nvptx-libcall-callee"));
}

static bool may_be_demoted(const ir_global *global) {
    return global->kind == IR_GLOBAL_VARIABLE && global->address_space == NVPTX_SPACE_SHARED && ir_is_local(global);
}

bool nvptx_is_demoted(const lower_job *job, const ir_global *variable) {
    const nvptx_global *facts = nvptx_global_of(job, variable);
    return may_be_demoted(variable) && facts->first_user && !facts->has_several_users && !facts->is_in_initialiser;
}

void nvptx_gather_ir_uses(lower_job *job) {
    const mir_module *module = job->module;
    for (uint32_t i = 0; i < module->definitions.count; i++) {
        const ir_global *function = module->definitions.items[i].global;
        nvptx_global_of(job, function)->place = i + 1;
        note_function_uses(job, &function->uses, i + 1);
    }
    vector_for_each (global, &module->ir->globals)
        if ((*global)->kind != IR_GLOBAL_FUNCTION) {
            note_initialiser_uses(job, *global);
            nvptx_module_of(job)->may_demote |= may_be_demoted(*global);
        }
}

void nvptx_gather_machine_uses(lower_job *job) {
    const mir_module *module = job->module;
    for (uint32_t i = 0; i < module->definitions.count; i++) {
        nvptx_global_of(job, job->fragments[i].function)->place = i + 1; // selection may have added it
        note_function_uses(job, &job->fragments[i].uses, i + 1);
    }

    for (uint32_t i = module->ir->globals.count; i-- > 0 && nvptx_module_of(job)->may_demote;) {
        const ir_global *variable = module->ir->globals.items[i];
        if (nvptx_is_demoted(job, variable)) {
            nvptx_global *facts = nvptx_global_of(job, variable);
            nvptx_global *owner = nvptx_global_of(job, job->fragments[facts->first_user - 1].function);
            facts->next_local = owner->first_local;
            owner->first_local = variable;
        }
    }
}

typedef struct step {
    const ir_global *variable;
    uint32_t next_use;
} step;

enum { UNVISITED, VISITING, VISITED };

typedef struct walk {
    lower_job *job;
    uint8_t *states;
    VECTOR(step) stack;
} walk;

static void enter(walk *w, const ir_global *variable) {
    nvptx_global_of(w->job, variable)->is_declared_ahead |= w->states[variable->index] == VISITING;
    if (w->states[variable->index] == UNVISITED && nvptx_is_printed(w->job, variable) &&
        !nvptx_is_demoted(w->job, variable)) {
        w->states[variable->index] = VISITING;
        vector_push(w->job->module->arena, &w->stack, (step){variable, 0});
    }
}

void nvptx_visit_variables(lower_job *job, void (*visit)(lower_job *job, const ir_global *variable)) {
    const mir_module *module = job->module;
    walk w = {.job = job, .states = arena_array(module->arena, uint8_t, module->ir->globals.count)};
    vector_for_each (root, &module->ir->globals) {
        for (enter(&w, *root); w.stack.count;) {
            step *top = &vector_last(&w.stack);
            if (top->next_use < top->variable->uses.count) {
                enter(&w, top->variable->uses.items[top->next_use++].global);
            } else {
                w.states[top->variable->index] = VISITED;
                const ir_global *variable = vector_pop(&w.stack).variable;
                if (visit)
                    visit(job, variable);
            }
        }
    }
}
