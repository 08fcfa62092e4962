/* A growing string on the C heap, which every format writes into.
 *
 * A zeroed struct is an empty text. Appending never fails on the spot: when memory runs out the
 * text stops growing and `out_of_memory` stays set, so a writer checks once, at the end. */
#ifndef BENCHSEG_CORE_UTIL_TEXT_H
#define BENCHSEG_CORE_UTIL_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__MINGW32__)
#define BENCHSEG_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define BENCHSEG_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define BENCHSEG_PRINTF(string, first)
#endif

typedef struct {
    char *bytes; /* owned; NULL until something is appended, then followed by a NUL */
    size_t length;
    size_t capacity;
    bool out_of_memory;
} benchseg_text;

void benchseg_text_destroy(benchseg_text *text);

/* Cuts the text to its first `length` bytes, and keeps its memory. */
void benchseg_text_truncate(benchseg_text *text, size_t length);

/* The text as a C string, never NULL. Valid until the text changes. */
const char *benchseg_text_string(const benchseg_text *text);

void benchseg_text_append(benchseg_text *text, const char *bytes, size_t length);
void benchseg_text_add(benchseg_text *text, const char *string);
void benchseg_text_repeat(benchseg_text *text, const char *string, size_t times);
void benchseg_text_format(benchseg_text *text, const char *format, ...) BENCHSEG_PRINTF(2, 3);
void benchseg_text_vformat(benchseg_text *text, const char *format, va_list arguments)
    BENCHSEG_PRINTF(2, 0);

/* A text should not be cut before such a byte of UTF-8. */
static inline bool benchseg_continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Appends a text's first `start` and last `end` bytes or a few less, with " ... " between. */
void benchseg_text_abridge(benchseg_text *text, const char *bytes, size_t length, size_t start,
                           size_t end);

#define BENCHSEG_INTEGER_BYTES sizeof "-9223372036854775808"

extern const char benchseg_digit_pairs[]; /* "00" to "99" */

/* Writes a number so that it ends just before `end`, and returns where it starts. */
static inline char *benchseg_integer_before(char *end, int64_t value)
{
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;

    for (; rest >= 100; rest /= 100) {
        end = memcpy(end - 2, benchseg_digit_pairs + 2 * (rest % 100), 2);
    }
    if (rest >= 10) {
        end = memcpy(end - 2, benchseg_digit_pairs + 2 * rest, 2);
    } else {
        *--end = (char)('0' + rest);
    }
    if (value < 0) {
        *--end = '-';
    }
    return end;
}

static inline bool benchseg_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Several times quicker than "%" PRId64. */
void benchseg_text_integer(benchseg_text *text, int64_t value);

/* Appends a finite number with up to 9 `decimals` after a point. Unlike "%f", it ignores the
 * locale, which in the extension belongs to the script. */
void benchseg_text_decimal(benchseg_text *text, double value, int decimals);

#endif
