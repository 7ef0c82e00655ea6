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

void suggest_offer(suggestion *s, slice candidate) {
    size_t edits = MIN(s->wanted.size / 4 + 1, MOST_EDITS);
    size_t longer = MAX(s->wanted.size, candidate.size), shorter = MIN(s->wanted.size, candidate.size);
    if (longer > SUGGEST_LONGEST_NAME || longer - shorter > edits || shorter <= 1)
        return;
    unsigned cost = edit_cost(s->wanted, candidate, (unsigned)edits * GAP_COST);
    if (cost <= edits * GAP_COST && (!s->best.size || cost < s->cost)) {
        s->best = candidate;
        s->cost = cost;
    }
}

const char *suggest_text(suggestion *s, const char *prefix) {
    if (!s->best.size)
        return "";
    snprintf(s->text, sizeof s->text, "; did you mean '%s%.*s'?", prefix, SLICE_ARG(s->best));
    return s->text;
}
