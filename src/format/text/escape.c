#include "format/text/escape.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "core/util/array.h"

#define NOT_UTF8 UINT32_MAX

typedef struct {
    uint32_t code; /* or NOT_UTF8, with a length of 1 */
    size_t length;
} character;

typedef struct {
    uint32_t first;
    uint32_t last;
} code_range;

static const code_range control_codes[] = {
    {0x00, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {NOT_UTF8, NOT_UTF8},
};
static const code_range zero_width_codes[] = {{0x300, 0x36f}, {0x200b, 0x200f}, {0xfe00, 0xfe0f}};
static const code_range double_width_codes[] = {
    {0x1100, 0x115f}, {0x2e80, 0xa4cf},   {0xac00, 0xd7a3},   {0xf900, 0xfaff},
    {0xff00, 0xff60}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd},
};

static bool is_among(uint32_t code, const code_range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

/* The C library decodes by the locale, and in the extension the locale belongs to the script. */
static character decode(const char *bytes, size_t available)
{
    static const uint32_t smallest_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const character invalid = {NOT_UTF8, 1};
    unsigned char lead = (unsigned char)bytes[0];

    if (lead < 0x80) {
        return (character){lead, 1};
    }
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > available) {
        return invalid;
    }
    uint32_t code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)bytes[i] & 0xc0) != 0x80) {
            return invalid;
        }
        code = code << 6 | ((unsigned char)bytes[i] & 0x3f);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < smallest_code[length] || code > 0x10ffff || surrogate) {
        return invalid;
    }
    return (character){code, length};
}

/* Each term sets the top bit of a byte that is, in turn: not ASCII, below a space, DEL, a quote or
 * a backslash. A carry into the next byte happens only where one is set already. */
static inline bool are_eight_plain(const char *bytes, bool is_quoted)
{
    const uint64_t ones = UINT64_MAX / 0xff;
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    uint64_t unprintable = word | (word - ' ' * ones) | (word + ones);
    uint64_t quoting = ((word ^ '"' * ones) - ones) | ((word ^ '\\' * ones) - ones);

    return !((unprintable | (is_quoted ? quoting : 0)) & 0x80 * ones);
}

/* The length of the start that is printable ASCII: most text. If the text `is_quoted`, a quote or a
 * backslash ends that too. */
static inline size_t plain_length(const char *bytes, size_t length, bool is_quoted)
{
    size_t at = 0;
    while (length - at >= sizeof(uint64_t) && are_eight_plain(bytes + at, is_quoted)) {
        at += sizeof(uint64_t);
    }
    while (at < length && bytes[at] >= ' ' && bytes[at] <= '~' &&
           !(is_quoted && (bytes[at] == '"' || bytes[at] == '\\'))) {
        at++;
    }
    return at;
}

/* The next character, or a whole stretch of plain ones. */
static inline character next_piece(const char *bytes, size_t length, bool is_quoted)
{
    size_t plain = plain_length(bytes, length, is_quoted);
    return plain > 0 ? (character){' ', plain} : decode(bytes, length);
}

void benchseg_escape_json(benchseg_text *out, const char *bytes, size_t length)
{
    benchseg_text_add(out, "\"");
    for (size_t at = 0; at < length;) {
        character next = next_piece(bytes + at, length - at, true);
        if (next.code == NOT_UTF8) {
            benchseg_text_format(out, "\\\\x%02x", (unsigned char)bytes[at]);
        } else if (is_among(next.code, control_codes, BENCHSEG_COUNT_OF(control_codes))) {
            benchseg_text_format(out, "\\u%04x", (unsigned)next.code);
        } else {
            benchseg_text_add(out, next.code == '"' || next.code == '\\' ? "\\" : "");
            benchseg_text_append(out, bytes + at, next.length);
        }
        at += next.length;
    }
    benchseg_text_add(out, "\"");
}

void benchseg_escape_line(benchseg_text *out, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        character next = next_piece(bytes + at, length - at, false);
        if (next.code != ' ' &&
            is_among(next.code, control_codes, BENCHSEG_COUNT_OF(control_codes))) {
            for (size_t i = 0; i < next.length; i++) {
                benchseg_text_format(out, "\\x%02x", (unsigned char)bytes[at + i]);
            }
        } else {
            benchseg_text_append(out, bytes + at, next.length);
        }
        at += next.length;
    }
}

void benchseg_escape_markdown(benchseg_text *out, const char *line)
{
    for (const char *at = line; *at; at++) {
        bool inside_word =
            at > line && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
        if (*at == '<' || *at == '&') {
            benchseg_text_add(out, *at == '<' ? "&lt;" : "&amp;");
        } else if (*at == '@') {
            benchseg_text_add(out, "@&#8203;"); /* or a code host would notify someone */
        } else {
            bool is_markup = strchr("\\`*[]>|#~$", *at) || (*at == '_' && !inside_word);
            benchseg_text_add(out, is_markup ? "\\" : "");
            benchseg_text_append(out, at, 1);
        }
    }
}

void benchseg_escape_html(benchseg_text *out, const char *line)
{
    for (; *line; line++) {
        benchseg_text_format(out, strchr("<>&\"'", *line) ? "&#%d;" : "%c", *line);
    }
}

void benchseg_escape_csv(benchseg_text *out, const char *bytes, size_t length)
{
    size_t first = 0;
    while (first < length && bytes[first] == ' ') {
        first++;
    }
    bool is_formula = first < length && bytes[first] && strchr("=+-@", bytes[first]);

    bool is_plain = !is_formula;
    for (size_t i = 0; i < length; i++) {
        is_plain &= isalnum((unsigned char)bytes[i]) || (bytes[i] && strchr("_./-", bytes[i]));
    }
    if (is_plain) {
        benchseg_escape_line(out, bytes, length);
        return;
    }
    benchseg_text_add(out, is_formula ? "\"'" : "\"");
    for (const char *quote; (quote = memchr(bytes, '"', length));) {
        benchseg_escape_line(out, bytes, (size_t)(quote - bytes));
        benchseg_text_add(out, "\"\"");
        length -= (size_t)(quote + 1 - bytes);
        bytes = quote + 1;
    }
    benchseg_escape_line(out, bytes, length);
    benchseg_text_add(out, "\"");
}

void benchseg_escape_prometheus(benchseg_text *out, const char *bytes, size_t length)
{
    benchseg_text text = {0};
    const char *end = bytes + length;

    for (const char *newline; (newline = memchr(bytes, '\n', (size_t)(end - bytes)));
         bytes = newline + 1) {
        benchseg_escape_line(&text, bytes, (size_t)(newline - bytes));
        benchseg_text_add(&text, "\n");
    }
    benchseg_escape_line(&text, bytes, (size_t)(end - bytes));
    for (const char *at = benchseg_text_string(&text); *at; at++) {
        benchseg_text_add(out, strchr("\\\"\n", *at) ? "\\" : "");
        benchseg_text_append(out, *at == '\n' ? "n" : at, 1);
    }
    out->out_of_memory |= text.out_of_memory;
    benchseg_text_destroy(&text);
}

bool benchseg_is_utf8(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        character next = next_piece(bytes + at, length - at, false);
        if (next.code == NOT_UTF8) {
            return false;
        }
        at += next.length;
    }
    return true;
}

size_t benchseg_line_width(const char *bytes, size_t length)
{
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        character next = next_piece(bytes + at, length - at, false);
        if (next.code == ' ') {
            width += next.length;
            at += next.length;
            continue;
        }
        width += 1;
        width += is_among(next.code, double_width_codes, BENCHSEG_COUNT_OF(double_width_codes));
        width -= is_among(next.code, zero_width_codes, BENCHSEG_COUNT_OF(zero_width_codes));
        at += next.length;
    }
    return width;
}
