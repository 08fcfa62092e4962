#include "cli/views/project/bench_view.h"

#include "cli/storage/suite_file.h"
#include "cli/views/growth_view.h"
#include "cli/views/project/outcome_view.h"
#include "cli/views/project/suite_view.h"
#include "cli/views/result_view.h"

static void show(benchseg_document *document, const void *model)
{
    const benchseg_suite *suite = model;
    const benchseg_outcome *outcome = suite->outcomes.items;
    const benchseg_result *result = outcome->result;
    size_t count = outcome->parts.count;
    size_t worse = 0;
    size_t unclear = 0;

    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        worse += benchseg_part_verdict(part) == BENCHSEG_WORSE;
        unclear += benchseg_part_verdict(part) == BENCHSEG_INCONCLUSIVE;
    }
    benchseg_add_text(
        document, worse || outcome->error ? BENCHSEG_BAD : BENCHSEG_STRONG,
        "%zu benchmark%s%s%s%s.%s", count, count == 1 ? "" : "s", benchseg_describe_base(suite),
        !suite->base ? ""
        : worse      ? benchseg_string(": %zu %s worse", worse, worse == 1 ? "is" : "are")
                     : ": none is worse",
        unclear ? benchseg_string(", and %zu %s inconclusive", unclear, unclear == 1 ? "is" : "are")
                : "",
        outcome->error ? " Others have failed." : "");
    benchseg_sum_up_benchmarks(document, outcome);
    benchseg_add_text(document, BENCHSEG_NORMAL,
                      "%s. The cost of the loop around the calls is taken off.",
                      benchseg_describe_php(result));
    if (result->growth.count > 0) {
        benchseg_extend_text(
            document, " The costs per call are those of size %s.",
            benchseg_quantity(benchseg_largest_size(&result->sizes), BENCHSEG_COUNT));
    }
    benchseg_add_warnings(document, suite->warnings, (benchseg_list){0});
    if (worse) {
        benchseg_show_evidence(document, outcome);
    } else {
        benchseg_show_benchmarks(document, outcome);
    }
    benchseg_add_break(document);
    benchseg_show_growth(document, outcome->comparison ? outcome->comparison->a : NULL, result);
    BENCHSEG_EACH (const char *, note, outcome->notes) {
        benchseg_add_text(document, BENCHSEG_DOUBTFUL, "%s", *note);
    }
    benchseg_add_warnings(document, result->warnings, (benchseg_list){0});
}

static benchseg_grid tabulate(const void *suite)
{
    return benchseg_suite_view.tabulate(suite);
}

static void export(benchseg_text *out, const void *suite, const char *format)
{
    benchseg_need_json(format);
    benchseg_benchmarks_write(out, suite);
}

const benchseg_view benchseg_bench_view = {show, tabulate, export};
