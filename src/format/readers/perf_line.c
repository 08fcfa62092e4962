#include "format/readers/perf_line.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

#define DIGITS "0123456789"
#define MODIFIERS "ukhIGHpPSDWebR"

/* Each with the blank before it. */
enum {
    PERIOD_COLUMNS = 11,
    ADDRESS_COLUMNS = 17,
};

typedef benchseg_perf_text span;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool is_hex(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
}

static bool is_one_of(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool is_empty(span text)
{
    return text.start == text.end;
}

static bool starts_with(span text, const char *start)
{
    return benchseg_perf_length(text) >= strlen(start) &&
           memcmp(text.start, start, strlen(start)) == 0;
}

static span trimmed(span text)
{
    while (text.start < text.end && is_blank(*text.start)) {
        text.start++;
    }
    while (text.end > text.start && is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

static span next_word(const char *at, const char *end)
{
    while (at < end && is_blank(*at)) {
        at++;
    }
    span word = {at, at};
    while (word.end < end && !is_blank(*word.end)) {
        word.end++;
    }
    return word;
}

static span last_word(span text)
{
    span word = {trimmed(text).end, trimmed(text).end};

    while (word.start > text.start && !is_blank(word.start[-1])) {
        word.start--;
    }
    return word;
}

/* Whether there is a word, and it has only these characters. */
static bool is_made_of(span word, const char *set)
{
    for (const char *at = word.start; at < word.end; at++) {
        if (!is_one_of(*at, set)) {
            return false;
        }
    }
    return !is_empty(word);
}

/* The columns that a word takes with the blanks before it, or with the start of the line. */
static size_t columns_of(span word, span line)
{
    while (word.start > line.start && is_blank(word.start[-1])) {
        word.start--;
    }
    return benchseg_perf_length(word);
}

static bool is_address(span word, span line)
{
    return columns_of(word, line) >= ADDRESS_COLUMNS && is_made_of(word, DIGITS "abcdef");
}

/* Without a time before it, only its width tells a period from the number of a thread. */
static bool is_period(span word, span line)
{
    bool is_first = word.start == trimmed(line).start;

    return columns_of(word, line) + is_first >= PERIOD_COLUMNS && is_made_of(word, DIGITS);
}

static bool is_time(span word)
{
    return is_made_of(word, DIGITS ".:") && word.end[-1] == ':' &&
           memchr(word.start, '.', benchseg_perf_length(word));
}

static span without_modifiers(span event)
{
    const char *at = event.end;

    while (at > event.start && is_one_of(at[-1], MODIFIERS)) {
        at--;
    }
    event.end = at > event.start + 1 && at[-1] == ':' ? at - 1 : event.end;
    return event;
}

/* A hybrid CPU counts an event on each kind of core, as cpu_core/cycles/ and cpu_atom/cycles/. */
static span without_core(span event)
{
    static const char *const cores[] = {"cpu/", "cpu_", "armv", "apple_"};
    const char *open = memchr(event.start, '/', benchseg_perf_length(event));
    const char *close = open ? memchr(open + 1, '/', (size_t)(event.end - open - 1)) : NULL;

    for (size_t i = 0; close && close > open + 1 && i < BENCHSEG_COUNT_OF(cores); i++) {
        if (starts_with(event, cores[i])) {
            return (span){open + 1, close};
        }
    }
    return event;
}

static int64_t period_of(span digits)
{
    return benchseg_perf_length(digits) < 19 ? strtoll(digits.start, NULL, 10) : INT64_MAX;
}

/* A command's name may have spaces and digits, so it is what is left of the fields after it. */
static span command_of(span fields)
{
    span word = last_word(fields);

    if (is_made_of(word, DIGITS ":.") && memchr(word.start, ':', benchseg_perf_length(word))) {
        fields.end = last_word((span){fields.start, word.start}).start; /* the time of day */
        word = last_word(fields);
    }
    if (is_made_of(word, "KUHGgMESp") && word.start > trimmed(fields).start) {
        word = last_word(fields = (span){fields.start, word.start});
    }
    if (is_made_of(word, DIGITS "[]-") && *word.start == '[') {
        word = last_word(fields = (span){fields.start, word.start});
    }
    return trimmed((span){fields.start, is_made_of(word, DIGITS "/-") ? word.start : fields.end});
}

/* The time, else the event, else the address. Empty, at the end of the line, if it has none. */
static span find_anchor(span line)
{
    span event = {line.end, line.end};
    span previous = {line.start, line.start};

    for (span word; word = next_word(previous.end, line.end), !is_empty(word); previous = word) {
        if (is_time(word)) {
            return word;
        }
        span next = next_word(word.end, line.end);

        if (is_address(word, line) && !is_empty(next)) {
            return is_empty(event) ? word : event;
        }
        /* A command may have a colon too, as "php-fpm: pool www" does. */
        if (is_empty(event) && word.end[-1] == ':' &&
            (is_made_of(previous, DIGITS "/-[]") || is_empty(next) || is_address(next, line))) {
            event = word;
        }
    }
    return event;
}

/* With -F +addr, the address of the data comes before that of the code. */
static void find_frame(benchseg_perf_heading *heading, span line)
{
    for (span word = next_word(heading->rest.start, line.end); !is_empty(word);
         word = next_word(word.end, line.end)) {
        if (is_address(word, line)) {
            heading->rest.start = word.start;
            heading->has_frame = true;
        }
    }
}

benchseg_perf_heading benchseg_perf_heading_of(span line)
{
    span word = find_anchor(line);
    span fields = {line.start, word.start};
    span before = last_word(fields);
    benchseg_perf_heading heading = {.period = 1, .is_certain = !is_empty(word)};

    if (is_time(word)) {
        word = next_word(word.end, line.end);
        if (is_made_of(word, DIGITS) && !is_address(word, line)) {
            heading.period = period_of(word);
            word = next_word(word.end, line.end);
        }
    } else if (is_period(before, line)) {
        heading.period = period_of(before);
        fields.end = before.start;
    }
    bool has_event =
        benchseg_perf_length(word) > 1 && word.end[-1] == ':' && !starts_with(word, "PERF_RECORD_");

    heading.command = command_of(fields);
    heading.event =
        without_modifiers(without_core((span){word.start, has_event ? word.end - 1 : word.start}));
    heading.rest = trimmed((span){has_event ? word.end : word.start, line.end});
    find_frame(&heading, line);
    return heading;
}

static bool starts_detail(span text)
{
    return starts_with(text, "ilen: ") || starts_with(text, "insn: ") || starts_with(text, "ABI:");
}

static span without_details(span text)
{
    for (const char *at = text.start; (at = memchr(at, ' ', (size_t)(text.end - at))); at++) {
        if (starts_detail((span){at + 1, text.end})) {
            return trimmed((span){text.start, at});
        }
    }
    return text;
}

/* Both a symbol and a binary may have parentheses of their own. */
static span binary_of(span text)
{
    const char *open = text.end;

    for (int depth = 0;
         open > text.start && (depth > 0 || (open == text.end && open[-1] == ')'));) {
        open--;
        depth += (*open == ')') - (*open == '(');
    }
    return open < text.end && open > text.start && open[-1] == ' ' ? (span){open + 1, text.end - 1}
                                                                   : (span){text.end, text.end};
}

bool benchseg_perf_frame_of(benchseg_perf_frame *frame, span text)
{
    text = without_details(trimmed(text));
    span address = {text.start, text.start};

    while (address.end < text.end && is_hex(*address.end)) {
        address.end++;
    }
    if (is_empty(address) || (address.end < text.end && *address.end != ' ')) {
        return false;
    }
    span binary = binary_of((span){address.end, text.end});
    span symbol =
        trimmed((span){address.end, binary.start < text.end ? binary.start - 1 : text.end});
    const char *digits = symbol.end;

    while (digits > symbol.start && is_hex(digits[-1])) {
        digits--;
    }
    bool has_offset = digits - symbol.start > 3 && memcmp(digits - 3, "+0x", 3) == 0;

    *frame = (benchseg_perf_frame){
        address, {symbol.start, has_offset ? digits - 3 : symbol.end}, binary, has_offset};
    /* A binary in the middle is followed by fields that are not known here. */
    for (const char *at = symbol.start; (at = memchr(at, '(', (size_t)(symbol.end - at))); at++) {
        if (at[-1] == ' ' && is_one_of(at[1], "/[") && is_empty(binary)) {
            return false;
        }
    }
    return true;
}

bool benchseg_perf_is_chain(span line)
{
    return starts_with(line, "\t") && is_address(next_word(line.start, line.end), line);
}

bool benchseg_perf_is_detail(span line)
{
    if (starts_with(line, "|") || starts_detail(trimmed(line))) {
        return true;
    }
    if (!starts_with(line, "  ") || starts_with(line, "   ")) {
        return false;
    }
    /* "  FILE:LINE" or "  BINARY[ADDRESS]" */
    span place = last_word(line);

    place = starts_with(place, "(inlined)") ? last_word((span){line.start, place.start}) : place;
    const char *digits = place.end;

    while (digits > place.start && is_one_of(digits[-1], DIGITS)) {
        digits--;
    }
    return digits > place.start && digits[-1] == (digits < place.end ? ':' : ']') &&
           !benchseg_perf_heading_of(line).is_certain;
}
