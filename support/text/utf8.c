// Decoding UTF-8, and the characters that browsers and word processors slip into code.
#include "support/text/utf8.h"

enum { CONTINUATION_BITS = 6, LAST_CODE = 0x10FFFF, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

static utf8_character decode(slice text) {
    static const uint32_t lowest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000}; // by length; a shorter form is required
    const utf8_character invalid = {UTF8_INVALID, {text.data, 1}};
    uint8_t first = (uint8_t)text.data[0];
    if (first < 0x80)
        return (utf8_character){first, {text.data, 1}};
    size_t length = (size_t)__builtin_clz(~((uint32_t)first << 24)); // the leading ones
    if (length < 2 || length > MIN(text.size, UTF8_LONGEST))
        return invalid;
    uint32_t code = first & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text.data[i]))
            return invalid;
        code = code << CONTINUATION_BITS | (text.data[i] & 0x3F);
    }
    bool is_valid = code >= lowest[length] && code <= LAST_CODE && (code < FIRST_SURROGATE || code > LAST_SURROGATE);
    return is_valid ? (utf8_character){code, {text.data, length}} : invalid;
}

utf8_character utf8_take(slice *text) {
    utf8_character character = decode(*text);
    *text = slice_drop(*text, character.bytes.size);
    return character;
}

const char *utf8_describe_lookalike(uint32_t code) {
    static const struct {
        uint16_t first, last;
        char words[32];
    } kinds[] = {
        {0x00A0, 0x00A0, "a no-break space"},       {0x00AD, 0x00AD, "a soft hyphen"},
        {0x2000, 0x200A, "a typographic space"},    {0x200B, 0x200F, "an invisible character"},
        {0x2010, 0x2015, "a typographic dash"},     {0x2018, 0x201F, "a curly quote"},
        {0x2028, 0x202E, "an invisible character"}, {0x202F, 0x202F, "a narrow no-break space"},
        {0x2060, 0x206F, "an invisible character"}, {0x2212, 0x2212, "a typographic minus"},
        {0x3000, 0x3000, "a wide space"},           {0xFEFF, 0xFEFF, "a byte-order mark"},
        {0xFF01, 0xFF5E, "a full-width character"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (code >= kinds[i].first && code <= kinds[i].last)
            return kinds[i].words;
    return NULL;
}
