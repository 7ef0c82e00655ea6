// An object's source lines to and from DWARF.
#ifndef EMIT_DWARF_DWARF_H
#define EMIT_DWARF_DWARF_H

#include "mc/object.h"

// Appends the rows of a finished object to its .debug_line, if it has any. Debuggers find lines through a compilation
// unit, so one is added too, unless the object has a .debug_info of its own.
void dwarf_write_lines(mc_object *object);

// Gives an object that was read from a file the rows and files of its .debug_line, of DWARF 2 to 5. False, with no rows
// added, if that is damaged or of another form.
bool dwarf_read_lines(mc_object *object);

#endif
