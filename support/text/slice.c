// Searching, ordering and cutting slices.
#include "support/text/slice.h"

#include "support/compiler.h"
#include "support/text/ascii.h"

const char *slice_find(slice s, slice part) {
    if (part.size == 0)
        return s.data;
    while (s.size >= part.size) {
        const char *first = memchr(s.data, part.data[0], s.size - part.size + 1);
        if (!first || memcmp(first, part.data, part.size) == 0)
            return first;
        s = slice_between(first + 1, slice_end(s));
    }
    return NULL;
}

int slice_compare(slice a, slice b) {
    size_t common = MIN(a.size, b.size);
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

slice slice_split(slice *list, char separator) {
    slice first = *list;
    const char *found = first.size ? memchr(first.data, separator, first.size) : NULL;
    if (!found) {
        list->size = 0;
        return first;
    }
    *list = slice_between(found + 1, slice_end(first));
    return slice_between(first.data, found);
}

bool slice_has_word(slice words, slice word) {
    while (words.size)
        if (slice_equal(slice_split(&words, ' '), word))
            return true;
    return false;
}

bool slice_is_all(slice s, unsigned classes) {
    for (size_t i = 0; i < s.size; i++)
        if (!ascii_is(s.data[i], classes))
            return false;
    return true;
}

slice slice_trim(slice s) {
    while (s.size && ascii_is_space(s.data[0]))
        s = slice_drop(s, 1);
    while (s.size && ascii_is_space(s.data[s.size - 1]))
        s.size--;
    return s;
}
