/* Each function is also the location with the
 * same id, which is its number plus one. The locations of lines follow. */
#include "format/exports.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/stacks.h"
#include "format/pprof.h"
#include "format/text/escape.h"

enum {
    WIRE_NUMBER = 0,
    WIRE_BYTES = 2
};

typedef struct {
    benchseg_text *out;
    const benchseg_profile *profile;
    uint64_t string_count;
    benchseg_text message; /* being put together */
    benchseg_text inner;
    benchseg_text locations;    /* of the sample that is being put together */
    benchseg_pair_map line_ids; /* by function and line */
} writer;

static void add_varint(benchseg_text *out, uint64_t value)
{
    char bytes[10];
    size_t length = 0;
    do {
        bytes[length++] = (char)((value & 0x7f) | (value > 0x7f ? 0x80 : 0));
    } while (value >>= 7);
    benchseg_text_append(out, bytes, length);
}

static void add_number(benchseg_text *out, unsigned field, uint64_t value)
{
    add_varint(out, field << 3 | WIRE_NUMBER);
    add_varint(out, value);
}

/* Empties `content`, for the next. */
static void add_bytes(benchseg_text *out, unsigned field, benchseg_text *content)
{
    add_varint(out, field << 3 | WIRE_BYTES);
    add_varint(out, content->length);
    benchseg_text_append(out, content->bytes, content->length);
    out->out_of_memory |= content->out_of_memory;
    benchseg_text_truncate(content, 0);
}

/* Fields may come in any order, so a string goes out when it is needed. Returns its index. */
static uint64_t add_string(writer *self, const char *bytes, size_t length)
{
    benchseg_escape_line(&self->inner, bytes, length);
    add_bytes(self->out, PROFILE_STRING, &self->inner);
    return self->string_count++;
}

static uint64_t add_type(writer *self, const char *name)
{
    static const char *const units[] = {[BENCHSEG_COUNT] = "count",
                                        [BENCHSEG_NANOSECONDS] = "nanoseconds",
                                        [BENCHSEG_BYTES] = "bytes"};
    const char *unit = units[benchseg_metric_unit(name)];
    uint64_t name_index = add_string(self, name, strlen(name));

    add_number(&self->message, TYPE_NAME, name_index);
    add_number(&self->message, TYPE_UNIT, add_string(self, unit, strlen(unit)));
    add_bytes(self->out, PROFILE_SAMPLE_TYPE, &self->message);
    return name_index;
}

static void add_location(writer *self, uint64_t id, uint64_t function_id, uint32_t line)
{
    add_number(&self->message, LOCATION_ID, id);
    add_number(&self->inner, LINE_FUNCTION, function_id);
    add_number(&self->inner, LINE_NUMBER, line);
    add_bytes(&self->message, LOCATION_LINE, &self->inner);
    add_bytes(self->out, PROFILE_LOCATION, &self->message);
}

static void add_function(writer *self, uint64_t id, benchseg_name name, const char *file,
                         uint32_t line)
{
    add_number(&self->message, FUNCTION_ID, id);
    add_number(&self->message, FUNCTION_NAME, add_string(self, name.bytes, name.length));
    add_number(&self->message, FUNCTION_FILE, *file ? add_string(self, file, strlen(file)) : 0);
    add_number(&self->message, FUNCTION_LINE, line);
    add_bytes(self->out, PROFILE_FUNCTION, &self->message);
    add_location(self, id, id, line);
}

static uint32_t location_of(writer *self, uint32_t function, uint32_t line)
{
    uint32_t function_count = (uint32_t)self->profile->functions.count;
    uint32_t function_id = (function == BENCHSEG_CUT_FRAME ? function_count : function) + 1;

    if (line == 0 || function == BENCHSEG_CUT_FRAME) {
        return function_id;
    }
    uint32_t next = function_count + 2 + (uint32_t)self->line_ids.count;
    uint32_t id = benchseg_pair_map_intern(&self->line_ids, function, line, next);

    self->out->out_of_memory |= id == BENCHSEG_NONE;
    if (id == next) {
        add_location(self, id, function_id, line);
    }
    return id;
}

static void add_sample(writer *self, const benchseg_stacks *stacks)
{
    const benchseg_profile *profile = self->profile;
    uint32_t line = 0;

    for (size_t i = stacks->length; i-- > 0;) {
        uint32_t function = stacks->functions[i];

        if (i > 0 && function != BENCHSEG_CUT_FRAME &&
            benchseg_is_line(&profile->functions, function)) {
            line = profile->functions.items[function].line;
        } else {
            add_varint(&self->locations, location_of(self, function, line));
            line = 0;
        }
    }
    add_bytes(&self->message, SAMPLE_LOCATIONS, &self->locations);
    if (benchseg_profile_has_calls(profile)) {
        int64_t calls = profile->nodes[stacks->node].calls;
        add_varint(&self->inner, calls > 0 ? (uint64_t)calls : 0);
    }
    for (size_t metric = profile->metrics.count; metric-- > 0;) {
        add_varint(&self->inner, (uint64_t)stacks->costs[metric]);
    }
    add_bytes(&self->message, SAMPLE_VALUES, &self->inner);
    add_bytes(self->out, PROFILE_SAMPLE, &self->message);
}

/* The script itself has no file, but its lines do. */
static void add_functions(writer *self)
{
    const benchseg_profile *profile = self->profile;
    const benchseg_functions *functions = &profile->functions;
    benchseg_symbol *files = calloc(functions->count, sizeof *files);

    self->out->out_of_memory |= !files;
    for (size_t i = 0; files && i < functions->count; i++) {
        files[i] = functions->items[i].file;
    }
    for (uint32_t node = 1; files && node < profile->count; node++) {
        const benchseg_node *line = &profile->nodes[node];
        benchseg_symbol *file = &files[profile->nodes[line->parent].function];

        if (*file == BENCHSEG_NO_SYMBOL && benchseg_is_line(functions, line->function)) {
            *file = files[line->function];
        }
    }
    for (uint32_t i = 0; files && i < functions->count; i++) {
        add_function(self, i + 1, *benchseg_function_name(functions, i),
                     benchseg_symbol_text(functions, files[i]), functions->items[i].line);
    }
    free(files);
}

void benchseg_write_pprof(benchseg_text *out, const benchseg_profile *profile)
{
    const benchseg_functions *functions = &profile->functions;
    writer self = {.out = out, .profile = profile};
    uint64_t main_type = add_string(&self, "", 0);
    benchseg_stacks stacks;

    if (benchseg_profile_has_calls(profile)) {
        add_type(&self, BENCHSEG_PPROF_CALLS);
    }
    /* Backwards, since readers show the last type unless told otherwise. */
    for (size_t metric = profile->metrics.count; metric-- > 0;) {
        main_type = add_type(&self, profile->metrics.names[metric]);
    }
    add_number(out, PROFILE_DEFAULT_TYPE, main_type);
    add_functions(&self);
    add_function(&self, functions->count + 1,
                 (benchseg_name){BENCHSEG_TRUNCATED_NAME, sizeof BENCHSEG_TRUNCATED_NAME - 1, 0},
                 "", 0);

    out->out_of_memory |= !benchseg_stacks_init(&stacks, profile);
    while (!out->out_of_memory && benchseg_stacks_next(&stacks)) {
        add_sample(&self, &stacks);
    }
    benchseg_stacks_destroy(&stacks);
    benchseg_text_destroy(&self.message);
    benchseg_text_destroy(&self.inner);
    benchseg_text_destroy(&self.locations);
    benchseg_pair_map_destroy(&self.line_ids);
}
