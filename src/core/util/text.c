#include "core/util/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

void benchseg_text_destroy(benchseg_text *text)
{
    free(text->bytes);
    *text = (benchseg_text){0};
}

void benchseg_text_truncate(benchseg_text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

const char *benchseg_text_string(const benchseg_text *text)
{
    return text->bytes ? text->bytes : "";
}

/* Lengthens the text and returns where the new bytes go, or NULL. */
static inline char *extend(benchseg_text *text, size_t length)
{
    if (text->out_of_memory) {
        return NULL;
    }
    char *bytes =
        benchseg_array_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    if (!bytes) {
        text->out_of_memory = true;
        return NULL;
    }
    text->bytes = bytes;
    text->length += length;
    bytes[text->length] = '\0';
    return bytes + text->length - length;
}

void benchseg_text_append(benchseg_text *text, const char *bytes, size_t length)
{
    char *room = length ? extend(text, length) : NULL;
    if (room) {
        memcpy(room, bytes, length);
    }
}

void benchseg_text_add(benchseg_text *text, const char *string)
{
    benchseg_text_append(text, string, strlen(string));
}

void benchseg_text_repeat(benchseg_text *text, const char *string, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        benchseg_text_add(text, string);
    }
}

void benchseg_text_vformat(benchseg_text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *room = length > 0 ? extend(text, (size_t)length) : NULL;
    if (room) {
        vsnprintf(room, (size_t)length + 1, format, again);
    }
    va_end(again);
}

void benchseg_text_format(benchseg_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    benchseg_text_vformat(text, format, arguments);
    va_end(arguments);
}

#define TEN(tens)                                                                                  \
    tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

const char benchseg_digit_pairs[] =
    TEN("0") TEN("1") TEN("2") TEN("3") TEN("4") TEN("5") TEN("6") TEN("7") TEN("8") TEN("9");

void benchseg_text_integer(benchseg_text *text, int64_t value)
{
    char digits[BENCHSEG_INTEGER_BYTES];
    char *end = digits + sizeof digits;
    char *start = benchseg_integer_before(end, value);

    benchseg_text_append(text, start, (size_t)(end - start));
}

void benchseg_text_decimal(benchseg_text *text, double value, int decimals)
{
    double scale = pow(10, decimals);
    double steps = round(fabs(value) * scale);
    double fraction = fmod(steps, scale);
    double whole = (steps - fraction) / scale;

    benchseg_text_add(text, value < 0 && steps > 0 ? "-" : "");
    if (whole < 0x1p63) { /* nearly always, and many times quicker */
        benchseg_text_integer(text, (int64_t)whole);
    } else {
        benchseg_text_format(text, "%.0f", whole);
    }
    if (decimals > 0) {
        char digits[BENCHSEG_INTEGER_BYTES];
        char *end = digits + sizeof digits;
        /* The point replaces a leading 1, which keeps the zeros after it. */
        char *start = benchseg_integer_before(end, (int64_t)(scale + fmax(fraction, 0)));

        *start = '.';
        benchseg_text_append(text, start, (size_t)(end - start));
    }
}

void benchseg_text_abridge(benchseg_text *text, const char *bytes, size_t length, size_t start,
                           size_t end)
{
    const char gap[] = " ... ";

    if (length <= start + strlen(gap) + end) {
        benchseg_text_append(text, bytes, length);
        return;
    }
    while (start > 0 && benchseg_continues_a_character(bytes[start])) {
        start--;
    }
    while (end > 0 && benchseg_continues_a_character(bytes[length - end])) {
        end--;
    }
    benchseg_text_append(text, bytes, start);
    benchseg_text_add(text, gap);
    benchseg_text_append(text, bytes + length - end, end);
}
