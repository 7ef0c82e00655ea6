// Joining paths.
#include "support/text/path.h"

#include "support/text/ascii.h"

static bool is_absolute(slice path) {
    return slice_starts(path, "/") || (path.size > 2 && ascii_is(path.data[0], ASCII_LETTER) && path.data[1] == ':');
}

slice path_join(arena *a, slice directory, slice name) {
    if (!directory.size || is_absolute(name))
        return name;
    return arena_concat(a, slice_end(directory)[-1] == '/' ? directory : arena_concat(a, directory, SLICE("/")), name);
}
