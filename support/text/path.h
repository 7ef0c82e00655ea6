// The paths that debug information holds, which may be those of another system.
#ifndef SUPPORT_TEXT_PATH_H
#define SUPPORT_TEXT_PATH_H

#include "support/memory/arena.h"

// `directory` counts only if `name` is relative.
slice path_join(arena *a, slice directory, slice name);

#endif
