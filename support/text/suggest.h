// Finds the name that a misspelt one was meant to be.
#ifndef SUPPORT_TEXT_SUGGEST_H
#define SUPPORT_TEXT_SUGGEST_H

#include "support/text/slice.h"

enum { SUGGEST_LONGEST_NAME = 160 };

// Start with `(suggestion){.wanted = name}`, offer each candidate, then take the text.
typedef struct suggestion {
    slice wanted;
    slice best; // empty until a candidate is near enough
    unsigned cost;
    char kept[SUGGEST_LONGEST_NAME]; // for suggest_offer_copy
    char text[SUGGEST_LONGEST_NAME + 32];
} suggestion;

void suggest_offer(suggestion *s, slice candidate);

// For a candidate whose characters won't last.
void suggest_offer_copy(suggestion *s, slice candidate);

// "; did you mean 'PREFIXbest'?", or "" if nothing was near. `prefix` is a sigil of at most a few characters.
const char *suggest_text(suggestion *s, const char *prefix);

#endif
