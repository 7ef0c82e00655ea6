// Edit distance, in which a letter in the wrong case is the smallest slip.
#include "support/text/suggest.h"

#include <stdio.h>

#include "support/compiler.h"
#include "support/text/ascii.h"

enum { CASE_COST = 1, REPLACE_COST = 15, GAP_COST = 16, MOST_EDITS = 4 };

static unsigned replacement_cost(char a, char b) {
    return a == b ? 0 : ascii_lower(a) == ascii_lower(b) ? CASE_COST : REPLACE_COST;
}

// Gives up as soon as it must be above `limit`, which for most names is after a few letters.
static unsigned edit_cost(slice a, slice b, unsigned limit) {
    unsigned row[SUGGEST_LONGEST_NAME + 1];
    for (size_t j = 0; j <= b.size; j++)
        row[j] = (unsigned)j * GAP_COST;
    for (size_t i = 0; i < a.size; i++) {
        unsigned diagonal = row[0];
        unsigned least = row[0] += GAP_COST;
        for (size_t j = 0; j < b.size; j++) {
            unsigned replaced = diagonal + replacement_cost(a.data[i], b.data[j]);
            unsigned gapped = MIN(row[j], row[j + 1]) + GAP_COST;
            diagonal = row[j + 1];
            row[j + 1] = MIN(replaced, gapped);
            least = MIN(least, row[j + 1]);
        }
        if (least > limit)
            return least;
    }
    return row[b.size];
}

// Whether they are the same but for two neighbouring characters that have changed places.
static bool is_swapped(slice a, slice b) {
    size_t i = 0;
    while (a.size == b.size && i < a.size && a.data[i] == b.data[i])
        i++;
    return a.size == b.size && i + 1 < a.size && a.data[i] == b.data[i + 1] && a.data[i + 1] == b.data[i] &&
           slice_equal(slice_drop(a, i + 2), slice_drop(b, i + 2));
}

// Above `limit` if they are further apart than that.
static unsigned distance(slice wanted, slice candidate, unsigned limit) {
    size_t difference = MAX(wanted.size, candidate.size) - MIN(wanted.size, candidate.size);
    if (is_swapped(wanted, candidate))
        return GAP_COST;
    if (difference && slice_has_prefix(candidate, wanted) && candidate.data[wanted.size] == '_')
        return GAP_COST + (unsigned)difference; // a suffix was left out
    return difference * GAP_COST > limit ? limit + 1 : edit_cost(wanted, candidate, limit);
}

void suggest_offer(suggestion *s, slice candidate) {
    if (MAX(s->wanted.size, candidate.size) > SUGGEST_LONGEST_NAME || MIN(s->wanted.size, candidate.size) <= 1)
        return;
    unsigned limit = (unsigned)MIN(s->wanted.size / 4 + 1, MOST_EDITS) * GAP_COST;
    unsigned cost = distance(s->wanted, candidate, limit);
    if (cost <= limit && (!s->best.size || cost < s->cost)) {
        s->best = candidate;
        s->cost = cost;
    }
}

void suggest_offer_copy(suggestion *s, slice candidate) {
    suggest_offer(s, candidate);
    if (s->best.size && s->best.data == candidate.data)
        s->best.data = memcpy(s->kept, candidate.data, candidate.size);
}

const char *suggest_text(suggestion *s, const char *prefix) {
    if (!s->best.size)
        return "";
    snprintf(s->text, sizeof s->text, "; did you mean '%s%.*s'?", prefix, SLICE_ARG(s->best));
    return s->text;
}
