// Linking IR modules, all of which are laid out. Nothing is copied but the globals: a function that is linked in keeps
// its body where it is, and the other module stays as it is, so that it can serve again. Errors go to diag_fail.
#ifndef IR_LINK_H
#define IR_LINK_H

#include "ir/module.h"

// Makes all of `other` a part of `module`.
void ir_link_module(ir_module *module, const ir_module *other);

// Gives `module` what it only declares, from the first library that defines it, and whatever that needs in turn. These
// become local to it. `scratch` is reset.
void ir_link_libraries(ir_module *module, const ir_module *const *libraries, uint32_t count, arena *scratch);

#endif
