// What a word before an instruction's sources is: an opcode, a flag, or a mistake.
#include "mir/read/reader.h"

#include "support/text/suggest.h"

static bool is_instruction_flag(slice word) {
    static const char flags[][16] = {
        "nsw",      "nuw",        "contract", "disjoint",      "samesign",     "nneg",        "nnan",
        "ninf",     "nsz",        "arcp",     "afn",           "reassoc",      "exact",       "nusw",
        "inbounds", "nofpexcept", "nomerge",  "unpredictable", "noconvergent", "frame-setup", "frame-destroy"};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (word.size < sizeof *flags && flags[i][0] == word.data[0] && slice_equal(word, slice_of(flags[i])))
            return true;
    return false;
}

static COLD _Noreturn void fail_unknown_opcode(const reader *r, slice word) {
    if (!word.size)
        read_fail(r, word.data, "expected an opcode");
    if (slice_starts(word, "G_"))
        diag_fail(r->diag, word,
                  "'%.*s' is a generic opcode, so the MIR is from too early a pass; make it with: " MIR_HOW_TO_MAKE,
                  DIAG_ARG(word));
    if (r->allocated && r->allocated->is_expanded_later(word))
        diag_fail(r->diag, word,
                  "'%.*s' is expanded by a later pass, so the MIR is from too early; make it with: " MIR_HOW_TO_MAKE,
                  DIAG_ARG(word));
    suggestion near = {.wanted = word};
    if (!slice_starts(word, "anonymous_")) // one number is as near as another
        mir_offer_names(r->tables, &r->tables->opcode_names, &near);
    diag_error(r->diag, word, "unknown opcode '%.*s'%s", DIAG_ARG(word), suggest_text(&near, ""));
    diag_note(r->diag, DIAG_NOWHERE,
              "mclower reads the MIR of LLVM 22, and other versions name some opcodes differently; "
              "--list-opcodes=PATTERN lists them");
    diag_abandon(r->diag);
}

SCAN_DEFINE(scan_blank, SCAN_IS_ABOVE(c, ' ') == 0)

// The word nearly always runs to a blank, which is quick to find.
slice read_flags_and_opcode(const reader *r, const char *p, uint16_t *opcode) {
    for (;;) {
        slice word = slice_between(p, scan_blank(p, r->end));
        int found = mir_find_name(r->tables, &r->tables->opcode_names, word);
        if (UNLIKELY(found == MIR_NOT_FOUND) && !is_instruction_flag(word)) {
            word = read_word_at(p);
            found = mir_find_name(r->tables, &r->tables->opcode_names, word);
            if (found == MIR_NOT_FOUND && !is_instruction_flag(word))
                fail_unknown_opcode(r, word);
        }
        *opcode = (uint16_t)found;
        if (LIKELY(found != MIR_NOT_FOUND))
            return word;
        p = read_skip_blanks(slice_end(word));
    }
}
