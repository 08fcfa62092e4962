#include "cli/views/jobs_view.h"

#include "cli/judging/diagnosis.h"

static const char *bytes_of(double bytes)
{
    return benchseg_quantity(round(bytes), BENCHSEG_BYTES);
}

static const char *interval_of(benchseg_leak leak)
{
    return round(leak.ci_low) == round(leak.ci_high)
               ? "exact"
               : benchseg_string("%s to %s", bytes_of(leak.ci_low), bytes_of(leak.ci_high));
}

static bool may_grow(benchseg_leak leak)
{
    return !benchseg_is_a_leak(leak) && leak.estimate >= 1;
}

const char *benchseg_describe_leak(benchseg_leak leak)
{
    return isnan(leak.estimate) ? "-"
           : leak.estimate < 1
               ? "none"
               : benchseg_string("%s (%s)", may_grow(leak) ? "unclear" : bytes_of(leak.estimate),
                                 interval_of(leak));
}

/* `place` is empty for PHP's heap. */
static void show_bytes(benchseg_document *document, benchseg_label_leak found, benchseg_leak leak,
                       const char *place)
{
    if (benchseg_is_a_leak(leak)) {
        benchseg_add_text(
            document, BENCHSEG_BAD, "%s leaks %s a job%s (%s%s).", found.label,
            bytes_of(leak.estimate), place,
            round(leak.ci_low) == round(leak.ci_high) ? "" : "95% interval: ", interval_of(leak));
    } else if (may_grow(leak)) {
        benchseg_add_text(document, BENCHSEG_DOUBTFUL,
                          "%s held more and more%s in %zu jobs, but %s. That may "
                          "be a cache that is still filling; more --runs would tell.",
                          found.label, place, found.jobs,
                          *place ? "not enough to be sure of a leak" : "not at a steady rate");
    }
}

/* Returns false, and shows nothing, if the label is known not to leak. */
static bool show_leak(benchseg_document *document, benchseg_label_leak found)
{
    if (isnan(found.in_heap.estimate)) {
        benchseg_add_text(document, BENCHSEG_DOUBTFUL,
                          "Whether %s leaks is not known: that takes %d jobs, and the memory of "
                          "%zu was seen.",
                          found.label, BENCHSEG_LEAST_JOBS_FOR_A_LEAK, found.jobs);
        return true;
    }
    show_bytes(document, found, found.in_heap, "");
    show_bytes(document, found, found.outside_heap, " outside PHP's heap");
    if (benchseg_is_a_leak(found.files)) {
        benchseg_add_text(document, BENCHSEG_BAD, "%s leaks open files: %s in every 1,000 jobs.",
                          found.label,
                          benchseg_quantity(round(found.files.estimate), BENCHSEG_COUNT));
    }
    return found.in_heap.estimate >= 1 || found.outside_heap.estimate >= 1 ||
           benchseg_is_a_leak(found.files);
}

void benchseg_show_leaks(benchseg_document *document, const benchseg_result *result)
{
    bool has_doubt = false;
    bool knows_only_heap = false;
    benchseg_list steps = {0};

    benchseg_add_break(document);
    BENCHSEG_EACH (const benchseg_run_group, jobs, result->segments) {
        benchseg_label_leak found = benchseg_result_leak(result, jobs->label);
        const char *step = benchseg_how_to_find_leak(found);

        has_doubt |= show_leak(document, found);
        knows_only_heap |= isnan(found.outside_heap.estimate);
        if (benchseg_is_a_leak(benchseg_leak_in(found, BENCHSEG_LEAK_METRIC)) ||
            benchseg_is_a_leak(found.files)) {
            benchseg_list_add_once(&steps, step);
        }
    }
    BENCHSEG_EACH (const char *, step, steps) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", *step);
    }
    if (!has_doubt) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "No leak was found%s.",
                          knows_only_heap ? " in PHP's heap, which is all that was watched" : "");
    }
    benchseg_add_break(document);
}
