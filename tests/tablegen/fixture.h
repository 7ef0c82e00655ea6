// Runs TableGen text in memory, as the file "test.td", and gives back something to compare.
#ifndef TESTS_TABLEGEN_FIXTURE_H
#define TESTS_TABLEGEN_FIXTURE_H

#include "tests/common/check.h"

typedef enum fixture_view {
    VIEW_RESULT,    // the value of the global `result`
    VIEW_NAMES,     // the names of the defs, in order
    VIEW_JSON,      // the records as JSON
    VIEW_MESSAGES,  // nothing but the messages
    VIEW_TABLES,    // the messages after writing tables too
    VIEW_ENCODINGS, // or the tables of an instruction set
} fixture_view;

// Each message as "LINE:COLUMN: text" on a line of its own, and then the view unless there was an error.
typedef struct fixture_outcome {
    char text[4096];
} fixture_outcome;

fixture_outcome fixture_run(const char *source, fixture_view view);

#define assert_value_in(source, expr, printed)                                                                         \
    assert_string_equal(fixture_run(source "\ndefvar result = " expr ";", VIEW_RESULT).text, printed)
#define assert_value(expr, printed) assert_value_in("def op; def other;", expr, printed)
#define assert_names(source, names) assert_string_equal(fixture_run(source, VIEW_NAMES).text, names)
#define assert_messages(source, lines) assert_string_equal(fixture_run(source, VIEW_MESSAGES).text, lines "\n")
#define assert_error(source, part) assert_contains(fixture_run(source, VIEW_MESSAGES).text, part)

#endif
