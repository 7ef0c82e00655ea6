// What our YAML reader makes of a text, as a string that can be compared: {<key><value>}, [<item>], and |literal|.
#ifndef TESTS_UNIT_SUPPORT_YAML_OUTLINE_H
#define TESTS_UNIT_SUPPORT_YAML_OUTLINE_H

#include "support/text/yaml.h"

// One line for each document; after an error, the message instead.
const char *outline_yaml(const char *text);

// Outlines the keys of a document's mapping that start with 'w', and skips the others as the MIR reader does.
typedef struct yaml_skipper {
    yaml_run runs[UINT8_MAX + 1]; // by a key's first character
    unsigned shortcuts;
} yaml_skipper;

const char *outline_wanted_keys(const char *text, yaml_skipper *skipper);

#endif
