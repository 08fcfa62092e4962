/* The fields of a file may come in any order, so it is gone through once for each kind of entry. */
#include "format/readers/pprof_reader.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/profile/reshape.h"
#include "core/util/array.h"
#include "format/pprof.h"
#include "format/readers/foreign_metric.h"
#include "format/readers/protobuf.h"
#include "format/readers/stack_text.h"

enum {
    MAX_BYTES = 1 << 30,
    MAX_FRAMES_IN_A_LOCATION = 1000,
    FIELDS_THAT_PROVE_IT = 4,
    CALLS_COLUMN = -1,
};

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} numbers;

typedef struct {
    benchseg_profile *profile;
    benchseg_lines *lines;
    bool with_lines;
    benchseg_protobuf file;

    numbers strings;            /* their symbols */
    benchseg_pair_map binaries; /* from a mapping's id to a symbol */
    benchseg_pair_map declared; /* from a function's id to the place of its symbols in `details` */
    numbers details;            /* for each function: name, file and first line */
    benchseg_pair_map located;  /* from a location's id to its place in `frames` */
    numbers frames;             /* for each location: functions from the leaf up, and their count */
    numbers stack;              /* places in `frames`, of the sample that is being read */

    benchseg_protobuf types[BENCHSEG_MAX_METRICS + 1];
    int columns[BENCHSEG_MAX_METRICS + 1];
    int64_t factors[BENCHSEG_MAX_METRICS + 1];
    size_t type_count;
    double magnitude;
} reader;

static bool fail(reader *self, const char *why)
{
    if (!benchseg_lines_failed(self->lines)) {
        benchseg_text_format(&self->lines->error, "this pprof file %s",
                             *self->file.is_broken ? "is cut short or damaged" : why);
    }
    return false;
}

static bool need_memory(reader *self, bool had_memory)
{
    return had_memory || fail(self, "does not fit in memory");
}

static bool push(reader *self, numbers *list, uint32_t number)
{
    uint32_t *items =
        benchseg_array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);

    if (items) {
        list->items = items;
        items[list->count++] = number;
    }
    return need_memory(self, items);
}

static bool define(reader *self, benchseg_pair_map *map, uint64_t id, uint32_t value)
{
    size_t known = map->count;

    benchseg_pair_map_intern(map, (uint32_t)(id >> 32), (uint32_t)id, value);
    return map->count > known || fail(self, "has two entries with one id");
}

static uint32_t find(const benchseg_pair_map *map, uint64_t id)
{
    return benchseg_pair_map_find(map, (uint32_t)(id >> 32), (uint32_t)id);
}

/* The string that a field refers to. BENCHSEG_NO_SYMBOL if it is empty, or after a failure. */
static benchseg_symbol symbol_at(reader *self, benchseg_protobuf message, uint64_t id)
{
    uint64_t index = benchseg_protobuf_number(message, id);

    if (index >= self->strings.count) {
        fail(self, "refers to a string that it lacks; it may be cut short");
        return BENCHSEG_NO_SYMBOL;
    }
    benchseg_symbol symbol = self->strings.items[index];

    return self->profile->functions.symbols.names[symbol].length ? symbol : BENCHSEG_NO_SYMBOL;
}

static const char *string_at(reader *self, benchseg_protobuf message, uint64_t id)
{
    return benchseg_symbol_text(&self->profile->functions, symbol_at(self, message, id));
}

static bool read_string(reader *self, benchseg_protobuf bytes)
{
    benchseg_symbol symbol = benchseg_symbols_intern(
        &self->profile->functions.symbols, (const char *)bytes.at, (size_t)(bytes.end - bytes.at));

    return need_memory(self, symbol != BENCHSEG_NO_SYMBOL) && push(self, &self->strings, symbol);
}

static bool read_type(reader *self, benchseg_protobuf type)
{
    if (self->type_count == BENCHSEG_COUNT_OF(self->types)) {
        return fail(self, "has too many types of sample");
    }
    self->types[self->type_count++] = type;
    return true;
}

static bool add_metric(reader *self, size_t index)
{
    benchseg_metric_set *metrics = &self->profile->metrics;
    benchseg_foreign_unit unit =
        benchseg_foreign_unit_named(string_at(self, self->types[index], TYPE_UNIT));
    int next = (int)metrics->count;

    self->factors[index] = unit.factor;
    self->columns[index] = benchseg_foreign_metric_add(
        metrics, string_at(self, self->types[index], TYPE_NAME), unit.unit);
    return self->columns[index] == next ||
           fail(self, "has too many types of sample, or one twice, or a name too long");
}

/* Unless a file names its default type, that is the last. */
static bool add_metrics(reader *self)
{
    if (self->type_count == 0) {
        return fail(self, "has no type of sample");
    }
    benchseg_symbol preferred = symbol_at(self, self->file, PROFILE_DEFAULT_TYPE);
    bool has_calls = self->type_count > 1 &&
                     strcmp(string_at(self, self->types[0], TYPE_NAME), BENCHSEG_PPROF_CALLS) == 0;
    size_t first = self->type_count - 1;

    for (size_t i = has_calls; preferred != BENCHSEG_NO_SYMBOL && i < self->type_count; i++) {
        first = symbol_at(self, self->types[i], TYPE_NAME) == preferred ? i : first;
    }
    self->columns[0] = CALLS_COLUMN;
    self->factors[0] = 1;
    bool fine = add_metric(self, first);

    for (size_t i = self->type_count; fine && i-- > has_calls;) {
        fine = i == first || add_metric(self, i);
    }
    return fine &&
           need_memory(self, benchseg_profile_add_root(self->profile, BENCHSEG_NOMINAL_ROOT_NAME));
}

static bool read_mapping(reader *self, benchseg_protobuf mapping)
{
    benchseg_symbol binary = symbol_at(self, mapping, MAPPING_FILE);

    return binary == BENCHSEG_NO_SYMBOL ||
           define(self, &self->binaries, benchseg_protobuf_number(mapping, MAPPING_ID), binary);
}

static bool read_function(reader *self, benchseg_protobuf function)
{
    benchseg_symbol name = symbol_at(self, function, FUNCTION_NAME);

    name = name == BENCHSEG_NO_SYMBOL ? symbol_at(self, function, FUNCTION_SYSTEM_NAME) : name;
    return define(self, &self->declared, benchseg_protobuf_number(function, FUNCTION_ID),
                  (uint32_t)self->details.count) &&
           push(self, &self->details, name) &&
           push(self, &self->details, symbol_at(self, function, FUNCTION_FILE)) &&
           push(self, &self->details, (uint32_t)benchseg_protobuf_number(function, FUNCTION_LINE));
}

static bool add_frame(reader *self, benchseg_function function)
{
    benchseg_functions *functions = &self->profile->functions;
    uint32_t index = function.name == BENCHSEG_NO_SYMBOL
                         ? benchseg_functions_unnamed(functions, function.binary)
                         : benchseg_functions_intern(functions, function);

    return need_memory(self, index != BENCHSEG_NONE) && push(self, &self->frames, index);
}

static bool add_line_frame(reader *self, benchseg_symbol file, uint32_t line)
{
    char name[sizeof BENCHSEG_LINE_PREFIX + BENCHSEG_INTEGER_BYTES];
    int length = snprintf(name, sizeof name, BENCHSEG_LINE_PREFIX "%" PRIu32 "}", line);
    benchseg_symbol symbol =
        benchseg_symbols_intern(&self->profile->functions.symbols, name, (size_t)length);

    return need_memory(self, symbol != BENCHSEG_NO_SYMBOL) &&
           add_frame(self, (benchseg_function){symbol, file, BENCHSEG_NO_SYMBOL, line});
}

static bool read_line(reader *self, benchseg_protobuf entry, uint64_t location,
                      benchseg_symbol binary)
{
    uint64_t id = benchseg_protobuf_number(entry, LINE_FUNCTION);
    uint32_t line = (uint32_t)benchseg_protobuf_number(entry, LINE_NUMBER);
    uint32_t place = find(&self->declared, id);

    if (place == BENCHSEG_NONE) {
        return fail(self, "refers to a function that it lacks; it may be cut short");
    }
    const uint32_t *details = &self->details.items[place];
    benchseg_function function = {details[0], details[1], binary, details[2]};
    /* A writer that knows no lines gives each function one location, at its first line. */
    bool has_line = self->with_lines && line > 0 && function.file != BENCHSEG_NO_SYMBOL &&
                    (location != id || line != function.line);

    return (!has_line || add_line_frame(self, function.file, line)) && add_frame(self, function);
}

/* It has several lines where functions were inlined, and none where its address has no symbol. */
static bool read_location(reader *self, benchseg_protobuf location)
{
    uint64_t id = benchseg_protobuf_number(location, LOCATION_ID);
    benchseg_symbol binary =
        find(&self->binaries, benchseg_protobuf_number(location, LOCATION_MAPPING));
    size_t start = self->frames.count;
    bool fine = true;

    for (benchseg_protobuf_field field; fine && benchseg_protobuf_next(&location, &field);) {
        fine = field.id != LOCATION_LINE || read_line(self, field.content, id, binary);
    }
    if (fine && self->frames.count == start) {
        fine = add_frame(self, (benchseg_function){.name = BENCHSEG_NO_SYMBOL, .binary = binary});
    }
    if (self->frames.count - start > MAX_FRAMES_IN_A_LOCATION) {
        return fail(self, "has more than 1,000 frames at one address");
    }
    return fine && define(self, &self->located, id, (uint32_t)self->frames.count) &&
           push(self, &self->frames, (uint32_t)(self->frames.count - start));
}

static uint32_t node_of_stack(reader *self)
{
    benchseg_profile *profile = self->profile;
    uint32_t node = 0;

    if (self->stack.count == 0) {
        return benchseg_profile_child(
            profile, 0, benchseg_functions_unnamed(&profile->functions, BENCHSEG_NO_SYMBOL));
    }
    while (self->stack.count > 0) {
        size_t end = self->stack.items[--self->stack.count];

        for (size_t i = 1; i <= self->frames.items[end]; i++) {
            node = benchseg_profile_child(profile, node, self->frames.items[end - i]);
        }
    }
    return node;
}

static bool add_values(reader *self, const int64_t *values)
{
    uint32_t node = node_of_stack(self);

    for (size_t i = 0; node != BENCHSEG_NONE && i < self->type_count; i++) {
        self->magnitude += fabs((double)values[i] * (double)self->factors[i]);
        if (self->magnitude > (double)BENCHSEG_MAX_TOTAL) {
            return fail(self, "has costs that are too large to add up");
        }
        if (self->columns[i] != CALLS_COLUMN) {
            benchseg_costs_row(&self->profile->self, node)[self->columns[i]] +=
                values[i] * self->factors[i];
        } else if (values[i] >= 0) {
            benchseg_add_present(&self->profile->nodes[node].calls, values[i]);
        }
    }
    return need_memory(self, node != BENCHSEG_NONE);
}

static bool add_to_stack(reader *self, uint64_t location)
{
    uint32_t place = find(&self->located, location);

    return place == BENCHSEG_NONE
               ? fail(self, "refers to a location that it lacks; it may be cut short")
               : push(self, &self->stack, place);
}

static bool read_sample(reader *self, benchseg_protobuf sample)
{
    int64_t values[BENCHSEG_MAX_METRICS + 1] = {0};
    size_t count = 0;
    bool fine = true;

    for (benchseg_protobuf_field field; fine && benchseg_protobuf_next(&sample, &field);) {
        for (uint64_t number; fine && field.id <= SAMPLE_VALUES &&
                              benchseg_protobuf_next_number(&field.content, &number);) {
            if (field.id == SAMPLE_LOCATIONS) {
                fine = add_to_stack(self, number);
            } else if (count++ < self->type_count) {
                values[count - 1] = (int64_t)number;
            }
        }
    }
    if (fine && count != self->type_count) {
        return fail(self, "has a sample without one value for each type");
    }
    return fine && add_values(self, values);
}

static bool read_all(reader *self, uint64_t id, bool (*read)(reader *, benchseg_protobuf))
{
    benchseg_protobuf rest = self->file;
    bool fine = !benchseg_lines_failed(self->lines);

    for (benchseg_protobuf_field field; fine && benchseg_protobuf_next(&rest, &field);) {
        fine = field.id != id || read(self, field.content);
    }
    return *self->file.is_broken ? fail(self, "") : !benchseg_lines_failed(self->lines);
}

static void finish(reader *self)
{
    benchseg_profile *profile = self->profile;

    if (profile->count < 2) {
        fail(self, "has no samples");
    }
    for (size_t i = 0; self->columns[0] == CALLS_COLUMN && i < profile->count; i++) {
        benchseg_add_present(&profile->nodes[i].calls, 0);
    }
    benchseg_profile_drop_nominal_root(profile);
}

bool benchseg_pprof_read(benchseg_profile *profile, benchseg_lines *lines, bool with_lines)
{
    benchseg_text bytes = {0};
    bool is_broken = false;

    benchseg_lines_read_rest(lines, &bytes, MAX_BYTES);
    const unsigned char *start = (const unsigned char *)benchseg_text_string(&bytes);
    reader self = {profile, lines, with_lines, .file = {start, start + bytes.length, &is_broken}};

    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    if (read_all(&self, PROFILE_STRING, read_string) &&
        read_all(&self, PROFILE_SAMPLE_TYPE, read_type) && add_metrics(&self) &&
        read_all(&self, PROFILE_MAPPING, read_mapping) &&
        read_all(&self, PROFILE_FUNCTION, read_function) &&
        read_all(&self, PROFILE_LOCATION, read_location) &&
        read_all(&self, PROFILE_SAMPLE, read_sample)) {
        finish(&self);
    }
    free(self.strings.items);
    free(self.details.items);
    free(self.frames.items);
    free(self.stack.items);
    benchseg_pair_map_destroy(&self.binaries);
    benchseg_pair_map_destroy(&self.declared);
    benchseg_pair_map_destroy(&self.located);
    benchseg_text_destroy(&bytes);
    return !benchseg_lines_failed(lines);
}

static bool is_field_of_profile(const benchseg_protobuf_field *field)
{
    bool is_message = field->id <= PROFILE_STRING || field->id == PROFILE_PERIOD_TYPE;

    return field->id <= PROFILE_DOC_URL &&
           (field->has_length == is_message || field->id == PROFILE_COMMENT);
}

bool benchseg_is_pprof(const char *start, size_t length)
{
    bool is_broken = false;
    const unsigned char *bytes = (const unsigned char *)start;
    benchseg_protobuf rest = {bytes, bytes + length, &is_broken};
    benchseg_protobuf_field field;
    bool is_binary = false;

    for (int i = 0; i < FIELDS_THAT_PROVE_IT; i++) {
        if (!benchseg_protobuf_next(&rest, &field) || !is_field_of_profile(&field)) {
            return false;
        }
    }
    for (; bytes < rest.at; bytes++) {
        is_binary |= *bytes < '\t';
    }
    return is_binary;
}
