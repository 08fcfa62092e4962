#include "cli/views/profile/cause_view.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/views/profile/short_names.h"

enum {
    USUAL_CAUSES = 3,
    FRAMES_AT_EACH_END = 3, /* of a path on the terminal */
};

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
                           benchseg_title_for(strcmp(size, "1") == 0, metric), interval);
}

/* Writes " now calls `f` 10 times", or the same with "it" for the callee. */
static void tell_calls(benchseg_document *document, const benchseg_cause *cause)
{
    const double *calls = cause->calls;

    benchseg_extend_text(document, " %scalls ",
                         calls[1] == 0   ? "no longer "
                         : calls[0] == 0 ? "now "
                                         : "");
    if (cause->kind == BENCHSEG_IS_CALLED_DIFFERENTLY) {
        benchseg_extend_text(document, "it");
    } else {
        benchseg_extend_text(document, "`%s`", benchseg_shortest_name(cause->callee));
    }
    if (calls[1] != 0) {
        benchseg_extend_text(document, " %s%s%s", benchseg_times(calls[1]),
                             calls[0] == 0 ? "" : " instead of ",
                             calls[0] == 0 ? "" : benchseg_times(calls[0]));
    }
}

static void tell_cause(benchseg_document *document, const benchseg_cause *cause, bool is_guess)
{
    const char *caller = cause->caller ? benchseg_shortest_name(cause->caller) : "";
    const char *verb = is_guess ? "seems to cause" : "now causes";
    bool calls_tell =
        cause->callee && !isnan(cause->calls[0]) && cause->calls[0] != cause->calls[1];

    benchseg_name_function(document, cause->place);
    switch (cause->kind) {
    case BENCHSEG_COSTS_DIFFERENTLY:
        benchseg_extend_text(document,
                             " %s %s, in its own code or in the built-in functions that it calls.",
                             verb, amount_of(cause));
        break;
    case BENCHSEG_CALLS_DIFFERENTLY:
    case BENCHSEG_IS_CALLED_DIFFERENTLY:
        benchseg_extend_text(document, " %s %s", verb, amount_of(cause));
        if (calls_tell) {
            benchseg_extend_text(
                document, cause->kind == BENCHSEG_CALLS_DIFFERENTLY ? ": it" : ": `%s`", caller);
            tell_calls(document, cause);
        }
        benchseg_extend_text(document, ".");
        break;
    default:
        benchseg_extend_text(document, " is the nearest own code above %s", amount_of(cause));
        if (calls_tell) {
            benchseg_extend_text(document, ". Beneath it, `%s`", caller);
            tell_calls(document, cause);
        }
        benchseg_extend_text(
            document, ". The reason may lie elsewhere, such as in its data or in a library.");
    }
}

static const char *path_of(const benchseg_document *document, benchseg_list path)
{
    bool is_cut = !document->wraps && path.count > 2 * FRAMES_AT_EACH_END + 1;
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

void benchseg_show_causes(benchseg_document *document, benchseg_causes causes, bool is_guess)
{
    size_t limit = benchseg_row_limit(document, USUAL_CAUSES);

    for (size_t i = 0; i < causes.count && i < limit; i++) {
        const benchseg_cause *cause = &causes.items[i];

        if (i == 0) {
            benchseg_add_break(document);
        }
        benchseg_add_text(document, i == 0 ? BENCHSEG_STRONG : BENCHSEG_NORMAL, "%s", "");
        tell_cause(document, cause, is_guess);
        if (cause->path.count > 1) {
            benchseg_add_text(document, BENCHSEG_DETAIL, "Path: %s",
                              path_of(document, cause->path));
        }
    }
    if (causes.count > limit) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%zu more changed; --limit 0 shows all.",
                          causes.count - limit);
    }
    if (causes.count > 0) {
        benchseg_add_break(document);
    }
}
