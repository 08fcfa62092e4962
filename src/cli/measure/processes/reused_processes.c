#include "cli/measure/processes/reused_processes.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

static benchseg_side_process *left[BENCHSEG_COUNT_OF(benchseg_variants)][BENCHSEG_MAX_SIDES];

static const char *all_but_request(const benchseg_target *target)
{
    benchseg_list parts = benchseg_list_copy(target->php.launch.command);

    benchseg_list_extend(&parts, target->php.launch.environment);
    benchseg_list_extend(&parts, target->place.environment);
    return benchseg_list_join(parts, "\n");
}

/* A header that only one of two requests has may replace a variable that both are given. */
static bool loses_a_variable(const benchseg_target *old, const benchseg_target *new)
{
    const char *given = benchseg_string("\n%s", benchseg_list_join(new->place.environment, "\n"));
    const char *request = benchseg_string("\n%s", benchseg_list_join(new->request, "\n"));

    BENCHSEG_EACH (const char *, variable, old->request) {
        const char *name = benchseg_string("%.*s", (int)strcspn(*variable, "="), *variable);
        const char *assignment = benchseg_string("\n%s=", name);

        if (benchseg_starts_with(name, "HTTP_") && !strstr(request, assignment) &&
            (getenv(name) || strstr(given, assignment))) {
            return true;
        }
    }
    return false;
}

benchseg_side_process *benchseg_reuse_process(size_t side, const benchseg_target *target,
                                              benchseg_process_orders orders)
{
    benchseg_side_process *process = left[orders.variant][side];

    if (!process) {
        return NULL;
    }
    left[orders.variant][side] = NULL;
    if (strcmp(all_but_request(&process->target), all_but_request(target)) != 0 ||
        loses_a_variable(&process->target, target)) {
        benchseg_php_process_stop(&process->php);
        return NULL;
    }
    if (!benchseg_php_process_take_up(&process->php, target, orders)) {
        return NULL;
    }
    process->target = *target;
    process->php.target = &process->target;
    return process;
}

void benchseg_leave_process(size_t side, benchseg_side_process *process)
{
    process->earlier_requests += (int64_t)process->php.turns;
    benchseg_php_process_set_aside(&process->php);
    left[process->php.orders.variant][side] = process;
}

void benchseg_end_left_processes(void)
{
    for (size_t variant = 0; variant < BENCHSEG_COUNT_OF(left); variant++) {
        for (size_t side = 0; side < BENCHSEG_MAX_SIDES; side++) {
            if (left[variant][side]) {
                benchseg_php_process_stop(&left[variant][side]->php);
                left[variant][side] = NULL;
            }
        }
    }
}

void benchseg_hide_earlier_requests(const benchseg_side_process *process,
                                    benchseg_measured_run *request)
{
    request->index -= process->earlier_requests;
    for (int i = 0;
         i < BENCHSEG_FIGURE_COUNT && process->earlier_requests > 0 && request->index == 0; i++) {
        request->figures[i] = NAN;
    }
}
