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
#include "format/readers/perf_line.h"

#define MAX_FRAMES 1000000
#define OTHER_RECORD "PERF_RECORD_"

typedef benchseg_perf_text span;

typedef struct {
    uint32_t function;
    uint32_t node;
} step;

typedef struct {
    benchseg_profile *profile;
    benchseg_lines *lines;
    int64_t total;
    int64_t *lost;
    bool has_bare_headings; /* they have neither a time nor an event, as with -F comm,ip,sym */
    bool is_in_other_record;

    int metric; /* of the open sample, or -1 */
    int64_t period;
    uint32_t command;   /* or BENCHSEG_NONE */
    uint32_t own_frame; /* from its first line, or BENCHSEG_NONE */
    uint32_t *frames;   /* from the leaf up */
    size_t frame_count, frame_capacity;
    size_t inlined_count; /* of the last frames, which lie at `inlined_at` */
    uint64_t inlined_at;

    /* Neighbouring frames mostly share their binary, and neighbouring samples their outer frames.
     */
    benchseg_symbol binary;
    step *path;
    size_t path_length, path_capacity;
} reader;

static bool is_text(span text, const char *string)
{
    return benchseg_perf_length(text) == strlen(string) &&
           memcmp(text.start, string, strlen(string)) == 0;
}

bool benchseg_is_perf_script(const char *text)
{
    span line = {text, text + strcspn(text, "\r\n")};
    const char *next = line.end + strspn(line.end, "\r\n");
    benchseg_perf_heading heading = benchseg_perf_heading_of(line);

    return (heading.is_certain &&
            !memchr(heading.command.start, ';', benchseg_perf_length(heading.command))) ||
           benchseg_starts_with(text, OTHER_RECORD) || benchseg_perf_is_chain(line) ||
           benchseg_perf_is_chain((span){next, next + strcspn(next, "\r\n")});
}

static bool need_memory(reader *self, bool had_memory)
{
    return had_memory || benchseg_lines_fail(self->lines, "out of memory");
}

static bool fail_to_understand(reader *self)
{
    return benchseg_lines_fail(
        self->lines, "%s",
        self->lines->is_cut_short ? "the file ends in the middle of this line"
                                  : "expected a sample or a frame, as \"perf script\" prints them");
}

static benchseg_symbol binary_of(reader *self, span name)
{
    benchseg_functions *functions = &self->profile->functions;

    if (benchseg_perf_length(name) == 0 || is_text(name, "inlined")) {
        return BENCHSEG_NO_SYMBOL;
    }
    if (!is_text(name, benchseg_symbol_text(functions, self->binary))) {
        self->binary =
            benchseg_symbols_intern(&functions->symbols, name.start, benchseg_perf_length(name));
    }
    return self->binary;
}

static uint32_t function_of(reader *self, const benchseg_perf_frame *frame)
{
    benchseg_functions *functions = &self->profile->functions;
    benchseg_symbol binary = binary_of(self, frame->binary);
    size_t length = benchseg_perf_length(frame->symbol);

    if (length == 0 || is_text(frame->symbol, BENCHSEG_UNKNOWN_FRAME)) {
        return benchseg_functions_unnamed(functions, binary);
    }
    benchseg_symbol name =
        benchseg_symbols_intern(&functions->symbols, frame->symbol.start, length);

    return benchseg_functions_intern(functions,
                                     (benchseg_function){name, BENCHSEG_NO_SYMBOL, binary, 0});
}

/* perf prints a binary for every frame or for none, but with -F +srcline an inlined one has none.
 */
static bool parse_frame(reader *self, benchseg_perf_frame *frame, span text)
{
    return benchseg_perf_frame_of(frame, text) &&
           (benchseg_perf_length(frame->binary) > 0 || self->binary == BENCHSEG_NO_SYMBOL ||
            (frame->has_offset && !self->lines->is_cut_short));
}

static bool push_function(reader *self, uint32_t function)
{
    uint32_t *frames = benchseg_array_reserve(self->frames, &self->frame_capacity,
                                              self->frame_count + 1, sizeof *frames);

    self->frames = frames ? frames : self->frames;
    if (!frames || function == BENCHSEG_NONE) {
        return need_memory(self, false);
    }
    frames[self->frame_count++] = function;
    return self->frame_count <= MAX_FRAMES ||
           benchseg_lines_fail(self->lines, "a stack of more than %d frames", MAX_FRAMES);
}

/* An inlined function is in the binary of the next frame that has one, if that has its address. */
static bool push_frame(reader *self, const benchseg_perf_frame *frame)
{
    benchseg_functions *functions = &self->profile->functions;
    uint32_t function = function_of(self, frame);

    if (!push_function(self, function)) {
        return false;
    }
    benchseg_symbol binary = functions->items[function].binary;

    if (binary != BENCHSEG_NO_SYMBOL && self->inlined_count == 0) {
        return true;
    }
    uint64_t address = strtoull(frame->address.start, NULL, 16);

    self->inlined_count = address == self->inlined_at ? self->inlined_count : 0;
    self->inlined_at = address;
    self->inlined_count += binary == BENCHSEG_NO_SYMBOL;
    for (; binary != BENCHSEG_NO_SYMBOL && self->inlined_count > 0; self->inlined_count--) {
        uint32_t *inlined = &self->frames[self->frame_count - 1 - self->inlined_count];
        benchseg_function moved = functions->items[*inlined];

        moved.binary = binary;
        *inlined = benchseg_functions_intern(functions, moved);
    }
    return true;
}

static bool complete_stack(reader *self)
{
    if (self->frame_count == 0 && self->own_frame != BENCHSEG_NONE &&
        !push_function(self, self->own_frame)) {
        return false;
    }
    if (self->command != BENCHSEG_NONE) {
        return push_function(self, self->command);
    }
    return self->frame_count > 0 ||
           push_function(self,
                         benchseg_functions_unnamed(&self->profile->functions, BENCHSEG_NO_SYMBOL));
}

static bool end_sample(reader *self)
{
    if (self->metric < 0) {
        return true;
    }
    if (!complete_stack(self)) {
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
        return need_memory(self, false);
    }
    benchseg_costs_row(&self->profile->self, node)[self->metric] += self->period;
    self->metric = -1;
    self->frame_count = self->inlined_count = 0;
    return true;
}

/* A tracepoint has its own text where another sample has its frame. */
static bool read_own_frame(reader *self, const benchseg_perf_heading *sample)
{
    bool may_be_frame = sample->has_frame ||
                        (benchseg_perf_length(sample->rest) > 0 && sample->rest.end[-1] == ')');
    benchseg_perf_frame frame;

    self->own_frame = BENCHSEG_NONE;
    if (may_be_frame && parse_frame(self, &frame, sample->rest)) {
        self->own_frame = function_of(self, &frame);
        return need_memory(self, self->own_frame != BENCHSEG_NONE);
    }
    /* An address alone is that of data, and the frames follow. */
    if (sample->has_frame && memchr(sample->rest.start, ' ', benchseg_perf_length(sample->rest))) {
        return fail_to_understand(self);
    }
    return !self->lines->is_cut_short ||
           benchseg_lines_fail(self->lines, "the file ends before this sample's frames");
}

static bool begin_sample(reader *self, const benchseg_perf_heading *sample)
{
    benchseg_profile *profile = self->profile;
    size_t length = benchseg_perf_length(sample->event);
    size_t command_length = benchseg_perf_length(sample->command);

    if (!end_sample(self)) {
        return false;
    }
    self->metric = benchseg_metric_add(&profile->metrics, length ? sample->event.start : "samples",
                                       length ? length : strlen("samples"));
    if (self->metric < 0) {
        return benchseg_lines_fail(self->lines, "more than %d events, or a name too long",
                                   BENCHSEG_MAX_METRICS);
    }
    if (profile->count == 0 ? !benchseg_profile_add_root(profile, BENCHSEG_NOMINAL_ROOT_NAME)
                            : !benchseg_costs_widen(&profile->self, profile->metrics.count)) {
        return need_memory(self, false);
    }
    if (sample->period > BENCHSEG_MAX_TOTAL - self->total) {
        return benchseg_lines_fail(self->lines, "the periods are too large to add up");
    }
    self->total += self->period = sample->period;
    self->command = command_length ? benchseg_functions_named(&profile->functions,
                                                              sample->command.start, command_length)
                                   : BENCHSEG_NONE;
    return read_own_frame(self, sample);
}

/* Options such as --show-task-events put other records between the samples. */
static bool skip_record(reader *self, const char *record)
{
    static const char lost[] = OTHER_RECORD "LOST lost ";

    if (benchseg_starts_with(record, lost)) {
        *self->lost += (uint32_t)strtoul(record + strlen(lost), NULL, 10);
    }
    self->is_in_other_record = true;
    return end_sample(self);
}

static bool read_frame(reader *self, span line)
{
    benchseg_perf_frame frame;

    if (self->metric < 0 && self->has_bare_headings && benchseg_perf_is_chain(line)) {
        span nothing = {line.start, line.start};
        benchseg_perf_heading sample = benchseg_perf_heading_of(nothing);

        if (!begin_sample(self, &sample)) {
            return false;
        }
    }
    bool is_indented = *line.start == '\t' || *line.start == ' ';

    return self->metric >= 0 && is_indented && parse_frame(self, &frame, line)
               ? push_frame(self, &frame)
               : fail_to_understand(self);
}

static bool read_line(reader *self)
{
    span line = {self->lines->line, self->lines->line + self->lines->length};

    if (line.start == line.end) {
        return !self->has_bare_headings || end_sample(self);
    }
    if (*line.start == '\t') {
        return self->is_in_other_record || read_frame(self, line);
    }
    if (*line.start == '#' || (self->metric >= 0 && benchseg_perf_is_detail(line))) {
        return true;
    }
    benchseg_perf_heading sample = benchseg_perf_heading_of(line);
    const char *record = strstr(line.start, OTHER_RECORD);

    if (record && (record == sample.rest.start || !sample.is_certain || !sample.has_frame)) {
        return skip_record(self, record);
    }
    self->is_in_other_record = false;
    bool is_only_frame = sample.rest.start == line.start + strspn(line.start, " ");

    /* Where tabs have become spaces, a frame of a chain looks like a sample without a heading. */
    if (sample.is_certain ? is_only_frame && !self->has_bare_headings
                          : !self->has_bare_headings || self->metric >= 0) {
        return read_frame(self, line);
    }
    self->has_bare_headings &= !sample.is_certain || is_only_frame;
    return begin_sample(self, &sample);
}

bool benchseg_perf_script_read(benchseg_profile *profile, benchseg_lines *lines, int64_t *lost)
{
    reader self = {.profile = profile,
                   .lines = lines,
                   .has_bare_headings = true,
                   .metric = -1,
                   .binary = BENCHSEG_NO_SYMBOL};
    bool fine = true;

    self.lost = lost;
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
