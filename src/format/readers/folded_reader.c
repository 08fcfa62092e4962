#include "format/readers/stack_text.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/reshape.h"

typedef struct {
    benchseg_profile *profile;
    benchseg_lines *lines;
    int64_t total;
    int64_t scale;       /* 1, until a weight has a fraction */
    double owed;         /* what rounding has left over so far */
    bool has_one_weight; /* on some line, so the file does not have two columns */
} reader;

bool benchseg_stacks_start(benchseg_profile *profile, const char *metric)
{
    benchseg_metric_add(&profile->metrics, metric, strlen(metric));
    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    return benchseg_profile_add_root(profile, BENCHSEG_NOMINAL_ROOT_NAME);
}

static const char *trim_end(const char *start, const char *end)
{
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    return end;
}

/* Where a number such as 12, 0.3 or 1e-05 starts that ends a text after a blank. Else NULL. */
static const char *weight_before(const char *start, const char *end)
{
    const char *word = end;
    char *stop;

    while (word > start && word[-1] && strchr("0123456789.eE+-", word[-1])) {
        word--;
    }
    if (word == start || word == end || trim_end(start, word) == word || strchr("+-", *word)) {
        return NULL;
    }
    return strtod(word, &stop) >= 0 && stop == end ? word : NULL;
}

static uint32_t node_of(benchseg_profile *profile, const char *frame, const char *end)
{
    end -= end > frame && end[-1] == ';';  /* some tools end every frame with one */
    frame += frame < end && *frame == ';'; /* Excimer 1.0 starts its later lines with one */
    for (uint32_t node = 0;;) {
        const char *stop = memchr(frame, ';', (size_t)(end - frame));
        size_t length = (size_t)((stop ? stop : end) - frame);
        uint32_t function =
            length ? benchseg_functions_named(&profile->functions, frame, length)
                   : benchseg_functions_unnamed(&profile->functions, BENCHSEG_NO_SYMBOL);

        node = benchseg_profile_child(profile, node, function);
        if (!stop) {
            return node;
        }
        frame = stop + 1;
    }
}

/* False if the weights so far are too large for that. */
static bool count_in_fractions(reader *self)
{
    benchseg_profile *profile = self->profile;

    if (self->total > BENCHSEG_MAX_TOTAL / BENCHSEG_FRACTION_SCALE) {
        return false;
    }
    self->scale = BENCHSEG_FRACTION_SCALE;
    self->total *= self->scale;
    profile->metrics = (benchseg_metric_set){{BENCHSEG_FRACTION_METRIC}, 1};
    for (size_t node = 0; node < profile->count; node++) {
        *benchseg_costs_row(&profile->self, node) *= self->scale;
    }
    return true;
}

/* INT64_MAX if it is too large. */
static int64_t cost_of(reader *self, const char *weight)
{
    char *stop;
    int64_t whole = strtoll(weight, &stop, 10);

    if (!*stop && self->scale == 1) {
        return whole;
    }
    double exact = strtod(weight, NULL);

    if (self->scale == 1 && exact != floor(exact) && !count_in_fractions(self)) {
        return INT64_MAX;
    }
    exact = exact * (double)self->scale + self->owed;
    if (exact > (double)BENCHSEG_MAX_TOTAL) {
        return INT64_MAX;
    }
    int64_t cost = exact > 0 ? llround(exact) : 0;

    self->owed = exact - (double)cost;
    return cost;
}

static bool read_line(reader *self)
{
    benchseg_lines *lines = self->lines;
    const char *start = lines->line + strspn(lines->line, " \t");
    const char *end = lines->line + lines->length;
    const char *weight = weight_before(lines->line, end);

    if (start == end || *start == '#') {
        return true;
    }
    if (!weight) {
        return benchseg_lines_fail(
            lines, "%s",
            lines->is_cut_short && lines->number > 1
                ? "the file ends before this stack's count"
                : "expected a folded stack: frames, a space and a number such as 12 or 0.3");
    }
    int64_t cost = cost_of(self, weight);

    if (cost > BENCHSEG_MAX_TOTAL - self->total) {
        return benchseg_lines_fail(lines, "the counts are too large to add up");
    }
    end = trim_end(start, weight);
    uint32_t node = node_of(self->profile, start, end);

    if (node == BENCHSEG_NONE) {
        return benchseg_lines_fail(lines, "out of memory");
    }
    self->has_one_weight = self->has_one_weight || !weight_before(start, end);
    self->total += cost;
    *benchseg_costs_row(&self->profile->self, node) += cost;
    return true;
}

bool benchseg_folded_read(benchseg_profile *profile, benchseg_lines *lines)
{
    reader self = {.profile = profile, .lines = lines, .scale = 1};
    bool fine =
        benchseg_stacks_start(profile, "samples") || benchseg_lines_fail(lines, "out of memory");

    while (fine && benchseg_lines_next(lines)) {
        fine = read_line(&self);
    }
    if (profile->count < 2) {
        benchseg_lines_fail(lines, "there is no stack in this file");
    }
    if (!self.has_one_weight) {
        benchseg_lines_fail(lines,
                            "every stack ends in two numbers, as in a difference of two "
                            "profiles; give those two to --diff instead, or put a \";\" after a "
                            "frame that ends in a number");
    }
    benchseg_profile_drop_nominal_root(profile);
    return !benchseg_lines_failed(lines);
}
