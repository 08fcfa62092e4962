/* A sample is a line, then perhaps a line for each frame from the leaf up, then an empty line:
 *
 *     php-cgi 4242 [001] 323.521660:     500000 cpu-clock:u:
 *             55d0c0a3b2f1 zend_hash_find+0x21 (/usr/bin/php-cgi)
 *
 * Without call chains, the one frame follows the event on the first line. */
#include "format/readers/stack_text.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/reshape.h"
#include "core/util/array.h"

#define MAX_FRAMES 1000000
#define MODIFIERS "ukhIGHpPSDWeb"

typedef struct {
    const char *start;
    const char *end;
} span;

typedef struct {
    span command, event, rest;
    int64_t period;
} heading;

typedef struct {
    uint32_t function;
    uint32_t node;
} step;

typedef struct {
    benchseg_profile *profile;
    benchseg_lines *lines;
    int64_t total;

    int metric; /* of the open sample, or -1 */
    int64_t period;
    uint32_t command;
    uint32_t own_frame; /* from its first line, or BENCHSEG_NONE */
    uint32_t *frames;   /* from the leaf up */
    size_t frame_count, frame_capacity;

    /* Neighbouring frames mostly share their binary, and neighbouring samples their outer frames.
     */
    benchseg_symbol binary;
    uint32_t unknown_in_binary;
    step *path;
    size_t path_length, path_capacity;
} reader;

static size_t length_of(span text)
{
    return (size_t)(text.end - text.start);
}

static bool is_text(span text, const char *string)
{
    return length_of(text) == strlen(string) && memcmp(text.start, string, strlen(string)) == 0;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool is_hex(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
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

/* Whether there is a word, and it has only digits and these marks. */
static bool is_numeric(span word, const char *marks)
{
    for (const char *at = word.start; at < word.end; at++) {
        if ((*at < '0' || *at > '9') && (!*at || !strchr(marks, *at))) {
            return false;
        }
    }
    return word.start < word.end;
}

static span without_modifiers(span event)
{
    const char *at = --event.end; /* its closing colon */
    while (at > event.start && at[-1] && strchr(MODIFIERS, at[-1])) {
        at--;
    }
    event.end = at > event.start + 1 && at[-1] == ':' ? at - 1 : event.end;
    return event;
}

/* A command's name may have spaces and digits, so it is known to end only at the time or event. */
static bool parse_heading(heading *sample, span line)
{
    span word = next_word(line.start, line.end);
    const char *process = NULL;

    *sample = (heading){.command = word, .period = 1};
    while (word = next_word(word.end, line.end),
           !process || length_of(word) == 0 || word.end[-1] != ':') {
        if (length_of(word) == 0) {
            return false;
        }
        bool is_processor = *word.start == '[' && is_numeric(word, "[]-");
        process = is_processor ? process : is_numeric(word, "/-") ? word.start : NULL;
    }
    sample->command = trimmed((span){line.start, process});
    if (is_numeric(word, ".:")) {
        word = next_word(word.end, line.end);
        if (is_numeric(word, "")) {
            sample->period = length_of(word) < 19 ? strtoll(word.start, NULL, 10) : INT64_MAX;
            word = next_word(word.end, line.end);
        }
    }
    bool has_event = length_of(word) > 1 && word.end[-1] == ':';
    sample->event = has_event ? without_modifiers(word) : (span){word.start, word.start};
    sample->rest = trimmed((span){has_event ? word.end : word.start, line.end});
    return true;
}

bool benchseg_is_perf_sample(const char *line, size_t length)
{
    heading sample;
    return parse_heading(&sample, (span){line, line + length}) &&
           !memchr(line, ';', length_of(sample.command));
}

/* Both a symbol and a binary may have parentheses of their own. Returns where " (binary)" starts.
 */
static const char *take_binary(reader *self, span text)
{
    benchseg_symbols *symbols = &self->profile->functions.symbols;

    if (text.end[-1] != ')') {
        return NULL;
    }
    if (self->binary != BENCHSEG_NO_SYMBOL) {
        const benchseg_name *last = &symbols->names[self->binary];
        if (length_of(text) >= last->length + 3) {
            const char *start = text.end - last->length - 3;
            if (start[1] == '(' && memcmp(start + 2, last->bytes, last->length) == 0) {
                return start;
            }
        }
    }
    const char *open = text.end - 1;
    for (int depth = 1; depth > 0 && open > text.start;) {
        open--;
        depth += (*open == ')') - (*open == '(');
    }
    if (open == text.start || open[-1] != ' ') {
        return NULL;
    }
    self->binary = benchseg_symbols_intern(symbols, open + 1, (size_t)(text.end - open - 2));
    self->unknown_in_binary = BENCHSEG_NONE;
    return open - 1;
}

static uint32_t intern_function(reader *self, span name, benchseg_symbol binary)
{
    benchseg_functions *functions = &self->profile->functions;
    benchseg_symbol symbol =
        benchseg_symbols_intern(&functions->symbols, name.start, length_of(name));
    return benchseg_functions_intern(functions,
                                     (benchseg_function){symbol, BENCHSEG_NO_SYMBOL, binary, 0});
}

/* Addresses without a symbol would make every stack distinct, so a binary's are all "[NAME]". */
static uint32_t unknown_function(reader *self)
{
    if (self->unknown_in_binary == BENCHSEG_NONE) {
        const char *binary = benchseg_symbol_text(&self->profile->functions, self->binary);
        const char *slash = strrchr(binary, '/');
        benchseg_text name = {0};

        benchseg_text_format(&name, *binary == '[' ? "%s" : "[%s]",
                             slash     ? slash + 1
                             : *binary ? binary
                                       : "unknown");
        if (!name.out_of_memory) {
            self->unknown_in_binary =
                intern_function(self, (span){name.bytes, name.bytes + name.length}, self->binary);
        }
        benchseg_text_destroy(&name);
    }
    return self->unknown_in_binary;
}

static span without_offset(span symbol)
{
    const char *at = symbol.end;
    while (at > symbol.start && is_hex(at[-1])) {
        at--;
    }
    symbol.end = at - symbol.start > 3 && memcmp(at - 3, "+0x", 3) == 0 ? at - 3 : symbol.end;
    return symbol;
}

/* "ADDRESS SYMBOL+0xOFFSET (BINARY)", trimmed. False if it is not that. */
static bool parse_frame(reader *self, span text, uint32_t *function)
{
    span rest = text;
    while (is_hex(*rest.start)) {
        rest.start++;
    }
    if (rest.start == text.start || (rest.start < rest.end && *rest.start != ' ')) {
        return false;
    }
    const char *symbol_end = take_binary(self, rest);
    if (!symbol_end && self->binary != BENCHSEG_NO_SYMBOL) {
        return false; /* perf prints a binary for every frame or for none */
    }
    span symbol = without_offset(trimmed((span){rest.start, symbol_end ? symbol_end : rest.end}));
    *function = length_of(symbol) == 0 || is_text(symbol, BENCHSEG_UNKNOWN_FRAME)
                    ? unknown_function(self)
                    : intern_function(self, symbol, self->binary);
    return true;
}

static bool push_frame(reader *self, uint32_t function)
{
    if (self->frame_count == self->frame_capacity) {
        uint32_t *frames = benchseg_array_reserve(self->frames, &self->frame_capacity,
                                                  self->frame_count + 1, sizeof *frames);
        if (!frames) {
            return benchseg_lines_fail(self->lines, "out of memory");
        }
        self->frames = frames;
    }
    self->frames[self->frame_count++] = function;
    return self->frame_count <= MAX_FRAMES ||
           benchseg_lines_fail(self->lines, "a stack of more than %d frames", MAX_FRAMES);
}

static bool end_sample(reader *self)
{
    if (self->metric < 0) {
        return true;
    }
    if ((self->frame_count == 0 && self->own_frame != BENCHSEG_NONE &&
         !push_frame(self, self->own_frame)) ||
        !push_frame(self, self->command)) {
        return false;
    }
    step *path =
        benchseg_array_reserve(self->path, &self->path_capacity, self->frame_count, sizeof *path);
    uint32_t node = path ? 0 : BENCHSEG_NONE;

    self->path = path ? path : self->path;
    for (size_t depth = 0; path && depth < self->frame_count; depth++) {
        uint32_t function = self->frames[self->frame_count - 1 - depth];
        if (depth >= self->path_length || path[depth].function != function) {
            path[depth] = (step){function, benchseg_profile_child(self->profile, node, function)};
            self->path_length = depth + 1;
        }
        node = path[depth].node;
    }
    if (node == BENCHSEG_NONE) {
        return benchseg_lines_fail(self->lines, "out of memory");
    }
    benchseg_costs_row(&self->profile->self, node)[self->metric] += self->period;
    self->metric = -1;
    self->frame_count = 0;
    return true;
}

static bool begin_sample(reader *self, const heading *sample)
{
    benchseg_profile *profile = self->profile;
    size_t length = length_of(sample->event);

    self->metric = benchseg_metric_add(&profile->metrics, length ? sample->event.start : "samples",
                                       length ? length : strlen("samples"));
    if (self->metric < 0) {
        return benchseg_lines_fail(self->lines, "more than %d events, or a name too long",
                                   BENCHSEG_MAX_METRICS);
    }
    if (profile->count == 0 ? !benchseg_profile_add_root(profile, BENCHSEG_NOMINAL_ROOT_NAME)
                            : !benchseg_costs_widen(&profile->self, profile->metrics.count)) {
        return benchseg_lines_fail(self->lines, "out of memory");
    }
    if (sample->period > BENCHSEG_MAX_TOTAL - self->total) {
        return benchseg_lines_fail(self->lines, "the periods are too large to add up");
    }
    self->total += self->period = sample->period;
    self->command = intern_function(self, sample->command, BENCHSEG_NO_SYMBOL);

    /* A tracepoint has its own text here. */
    bool has_frame = length_of(sample->rest) > 0 && sample->rest.end[-1] == ')';
    if (!has_frame || !parse_frame(self, sample->rest, &self->own_frame)) {
        self->own_frame = BENCHSEG_NONE;
    }
    return !self->lines->is_cut_short || self->own_frame != BENCHSEG_NONE ||
           benchseg_lines_fail(self->lines, "the file ends before this sample's frames");
}

static bool read_line(reader *self)
{
    const char *line = self->lines->line;
    span text = trimmed((span){line, line + self->lines->length});
    heading sample;
    uint32_t function;

    if (length_of(text) == 0 || *line == '#') {
        return true;
    }
    if (*line != '\t' && parse_heading(&sample, text)) {
        return end_sample(self) && begin_sample(self, &sample);
    }
    if (self->metric >= 0 && is_blank(*line) && parse_frame(self, text, &function)) {
        return push_frame(self, function);
    }
    return benchseg_lines_fail(
        self->lines, "%s",
        self->lines->is_cut_short ? "the file ends in the middle of this line"
                                  : "expected a sample or a frame, as \"perf script\" prints them");
}

bool benchseg_perf_script_read(benchseg_profile *profile, benchseg_lines *lines)
{
    reader self = {.profile = profile,
                   .lines = lines,
                   .metric = -1,
                   .binary = BENCHSEG_NO_SYMBOL,
                   .unknown_in_binary = BENCHSEG_NONE};
    bool fine = true;

    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    while (fine && benchseg_lines_next(lines)) {
        fine = read_line(&self);
    }
    if (fine && end_sample(&self) && profile->count == 0) {
        benchseg_lines_fail(lines, "there is no sample in this file");
    }
    benchseg_profile_drop_nominal_root(profile);
    free(self.frames);
    free(self.path);
    return !benchseg_lines_failed(lines);
}
