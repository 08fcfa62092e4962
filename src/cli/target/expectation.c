#include "cli/target/expectation.h"

#include <stdio.h>
#include <string.h>

#include "cli/support/fail.h"

typedef struct {
    const char *option;
    const char *example;
    int least, greatest;
} code_kind;

static const code_kind status_kind = {"--accept-status", "404,500-503", 100, 599};
static const code_kind exit_code_kind = {"--accept-exit-code", "1,64-78", 0, 255};

/* "404", "500-503" or "5xx". */
static bool parse_range(const char *item, int *first, int *last)
{
    int end = 0;

    if (sscanf(item, " %1d%*1[xX]%*1[xX] %n", first, &end) == 1 && end > 0) {
        *first *= 100;
        *last = *first + 99;
    } else if (sscanf(item, " %4d - %4d %n", first, last, &end) != 2 &&
               sscanf(item, " %4d %n", first, &end) == 1) {
        *last = *first;
    }
    return end > 0 && !item[end];
}

static benchseg_code_set parse_codes(benchseg_list lists, const code_kind *kind)
{
    char *rest = lists.count ? benchseg_string("%s", benchseg_list_join(lists, ",")) : NULL;
    benchseg_code_set set = {0};
    int first;
    int last;

    for (const char *item; (item = strsep(&rest, ","));) {
        if (!parse_range(item, &first, &last) || first < kind->least || last > kind->greatest ||
            first > last) {
            benchseg_fail("%s takes numbers and ranges from %d to %d, as in %s, not \"%s\"",
                          kind->option, kind->least, kind->greatest, kind->example, item);
        }
        for (int code = first; code <= last; code++) {
            set.has[code] = true;
        }
    }
    return set;
}

benchseg_expectation benchseg_expectation_of(const benchseg_expectation_options *options)
{
    for (size_t i = 0; i < options->texts.count; i++) {
        if (!*options->texts.items[i]) {
            benchseg_fail("--expect-text is empty; give a text that the output must contain");
        }
    }
    return (benchseg_expectation){
        .statuses = parse_codes(options->statuses, &status_kind),
        .exit_codes = parse_codes(options->exit_codes, &exit_code_kind),
        .texts = options->texts,
        .needs_success = options->needs_success,
    };
}
