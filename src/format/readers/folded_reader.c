#include "format/readers/stack_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/profile/reshape.h"

static const char *trim_end(const char *start, const char *end)
{
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    return end;
}

static uint32_t node_of(benchseg_profile *profile, const char *frame, const char *end)
{
    for (uint32_t node = 0;;) {
        const char *stop = memchr(frame, ';', (size_t)(end - frame));
        size_t length = (size_t)((stop ? stop : end) - frame);
        uint32_t function =
            benchseg_functions_named(&profile->functions, length ? frame : BENCHSEG_UNKNOWN_FRAME,
                                     length ? length : strlen(BENCHSEG_UNKNOWN_FRAME));

        node = benchseg_profile_child(profile, node, function);
        if (!stop) {
            return node;
        }
        frame = stop + 1;
    }
}

static bool read_line(benchseg_profile *profile, benchseg_lines *lines, int64_t *total)
{
    const char *start = lines->line + strspn(lines->line, " \t");
    const char *end = trim_end(start, lines->line + lines->length);
    const char *digits = end;

    while (digits > start && digits[-1] >= '0' && digits[-1] <= '9') {
        digits--;
    }
    if (digits == end || digits == lines->line || (digits[-1] != ' ' && digits[-1] != '\t')) {
        return start == end || *start == '#' ||
               benchseg_lines_fail(
                   lines, "%s",
                   lines->is_cut_short && lines->number > 1
                       ? "the file ends before this stack's count"
                       : "expected a folded stack: frames, a space and a whole number");
    }
    errno = 0;
    int64_t count = strtoll(digits, NULL, 10);
    if (errno || count > BENCHSEG_MAX_TOTAL - *total) {
        return benchseg_lines_fail(lines, "the counts are too large to add up");
    }
    uint32_t node = node_of(profile, start, trim_end(start, digits));
    if (node == BENCHSEG_NONE) {
        return benchseg_lines_fail(lines, "out of memory");
    }
    *total += count;
    *benchseg_costs_row(&profile->self, node) += count;
    return true;
}

bool benchseg_folded_read(benchseg_profile *profile, benchseg_lines *lines)
{
    int64_t total = 0;

    profile->metrics = (benchseg_metric_set){{"samples"}, 1};
    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    bool fine = benchseg_profile_add_root(profile, BENCHSEG_NOMINAL_ROOT_NAME) ||
                benchseg_lines_fail(lines, "out of memory");
    while (fine && benchseg_lines_next(lines)) {
        fine = read_line(profile, lines, &total);
    }
    if (profile->count < 2) {
        benchseg_lines_fail(lines, "there is no stack in this file");
    }
    benchseg_profile_drop_nominal_root(profile);
    return !benchseg_lines_failed(lines);
}
