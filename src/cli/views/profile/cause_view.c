#include "cli/views/profile/cause_view.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/views/profile/short_names.h"

enum {
    USUAL_CAUSES = 3,
    FRAMES_AT_EACH_END = 3, /* of a path on the terminal */
};

static const char *singular_of(const char *title)
{
    int length = (int)strlen(title);

    return benchseg_ends_with(title, "ies")
               ? benchseg_string("%.*sy", length - 3, title)
               : benchseg_string("%.*s", length - benchseg_ends_with(title, "s"), title);
}

/* "12 more SQL queries", or "1.200 ms less wall time (95% interval: ...)" */
static const char *amount_of(const benchseg_cause *cause)
{
    benchseg_metric_info metric = benchseg_metric_of_event(cause->metric);
    benchseg_unit unit = benchseg_metric_unit(cause->metric);
    const char *size = benchseg_quantity(fabs(cause->change), unit);
    const char *interval =
        isnan(cause->ci_low)
            ? ""
            : benchseg_string(
                  " (95%% interval: %s to %s)",
                  benchseg_quantity(fmin(fabs(cause->ci_low), fabs(cause->ci_high)), unit),
                  benchseg_quantity(fmax(fabs(cause->ci_low), fabs(cause->ci_high)), unit));

    return benchseg_string("%s %s %s%s", size,
                           cause->change > 0        ? "more"
                           : unit == BENCHSEG_COUNT ? "fewer"
                                                    : "less",
                           strcmp(size, "1") == 0 ? singular_of(metric.title) : metric.title,
                           interval);
}

static const char *times(double calls)
{
    return calls == 1 ? "once"
                      : benchseg_string("%s times", benchseg_quantity(calls, BENCHSEG_COUNT));
}

/* "now calls `f` 10 times", where `callee` is "`f`". NULL if the numbers of calls would not tell.
 */
static const char *call_of(const benchseg_cause *cause, const char *callee)
{
    const double *calls = cause->calls;

    if (!cause->callee || isnan(calls[0]) || calls[0] == calls[1]) {
        return NULL;
    }
    return calls[1] == 0   ? benchseg_string("no longer calls %s", callee)
           : calls[0] == 0 ? benchseg_string("now calls %s %s", callee, times(calls[1]))
                           : benchseg_string("calls %s %s instead of %s", callee, times(calls[1]),
                                             times(calls[0]));
}

static const char *sentence_of(const benchseg_cause *cause, bool is_guess)
{
    const char *subject = benchseg_describe_function(cause->place);
    const char *claim = benchseg_string(
        "%s %s %s", subject, is_guess ? "seems to cause" : "now causes", amount_of(cause));
    const char *caller = cause->caller ? benchseg_shortest_name(cause->caller) : "";
    const char *call = call_of(
        cause,
        cause->kind == BENCHSEG_IS_CALLED_DIFFERENTLY
            ? "it"
            : benchseg_string("`%s`", cause->callee ? benchseg_shortest_name(cause->callee) : ""));

    switch (cause->kind) {
    case BENCHSEG_COSTS_DIFFERENTLY:
        return benchseg_string("%s, in its own code or in the built-in functions that it calls.",
                               claim);
    case BENCHSEG_CALLS_DIFFERENTLY:
        return call ? benchseg_string("%s: it %s.", claim, call) : benchseg_string("%s.", claim);
    case BENCHSEG_IS_CALLED_DIFFERENTLY:
        return call ? benchseg_string("%s: `%s` %s.", claim, caller, call)
                    : benchseg_string("%s.", claim);
    default:
        return benchseg_string("%s is the nearest own code above %s. %sThe reason may lie "
                               "elsewhere, such as in its data or in a library.",
                               subject, amount_of(cause),
                               call ? benchseg_string("Beneath it, `%s` %s. ", caller, call) : "");
    }
}

/* A page in a browser has room for all of it. */
static const char *path_of(const benchseg_page *page, benchseg_list path)
{
    bool is_cut = page->style != BENCHSEG_HTML_PAGE && path.count > 2 * FRAMES_AT_EACH_END + 1;
    benchseg_list shown = {0};

    for (size_t i = 0; i < path.count; i++) {
        if (is_cut && i == FRAMES_AT_EACH_END) {
            benchseg_list_add(&shown, benchseg_string("(%zu more)", path.count - 2 * i));
            i = path.count - FRAMES_AT_EACH_END;
        }
        benchseg_list_add(&shown, benchseg_shortest_name(path.items[i]));
    }
    return benchseg_list_join(shown, " > ");
}

void benchseg_show_causes(benchseg_page *page, benchseg_causes causes, bool is_guess)
{
    size_t limit = benchseg_page_rows(page, USUAL_CAUSES);

    for (size_t i = 0; i < causes.count && i < limit; i++) {
        const benchseg_cause *cause = &causes.items[i];

        if (i == 0) {
            benchseg_page_break(page);
        }
        benchseg_page_line(page, i == 0 ? BENCHSEG_STRONG : BENCHSEG_NORMAL, "%s",
                           sentence_of(cause, is_guess));
        if (cause->path.count > 1) {
            benchseg_page_line(page, BENCHSEG_NORMAL, "  Path: %s", path_of(page, cause->path));
        }
    }
    if (causes.count > limit) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "%zu more changed; --limit 0 shows all.",
                           causes.count - limit);
    }
    if (causes.count > 0) {
        benchseg_page_break(page);
    }
}
