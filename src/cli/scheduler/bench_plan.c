#include "cli/scheduler/bench_plan.h"

#include <math.h>
#include <string.h>

#include "cli/support/fail.h"

#define SEGMENT_NS                                                                                 \
    2e6 /* long against the clock, and short against a change in the machine's speed */
#define MAX_REPEATS 1e7
#define COUNTED_REPEATS 10 /* counts need no more, but to show a cost that only some calls pay */
#define MAX_COUNTED_REVOLUTIONS 1000
#define FAILS " fails, so it is not measured: "

/* What is known of one target. */
typedef struct {
    benchseg_bench_runner runner;
    const char *commit;
    benchseg_list *notes;
    benchseg_bench_steps benchmarks; /* one that has failed has no task */
} listing;

benchseg_bench_answer benchseg_ask_phpbench_settings(const benchseg_target *target,
                                                     benchseg_list files)
{
    benchseg_bench_runner runner;

    benchseg_bench_runner_start(&runner, target, files, (benchseg_list){0});
    benchseg_bench_answer answer = benchseg_bench_runner_ask(
        &runner, (benchseg_bench_step){"configure", .name = "phpbench.json"});

    benchseg_bench_runner_stop(&runner);
    return answer;
}

static benchseg_bench_answer ask(listing *self, benchseg_bench_step step)
{
    benchseg_bench_answer answer = benchseg_bench_runner_ask(&self->runner, step);

    if (answer.error) {
        benchseg_list_add(&answer.notes,
                          self->commit
                              ? benchseg_string("%s fails at %s, so it is not compared: %s",
                                                step.name, self->commit, answer.error)
                              : benchseg_string("%s" FAILS "%s", step.name, answer.error));
    }
    BENCHSEG_EACH (const char *, note, answer.notes) {
        benchseg_list_add_once(self->notes, *note);
    }
    return answer;
}

static benchseg_bench_step *benchmark_named(const listing *self, const char *name)
{
    BENCHSEG_EACH (benchseg_bench_step, one, self->benchmarks) {
        if (one->task && strcmp(one->name, name) == 0) {
            return one;
        }
    }
    return NULL;
}

/* Folders lead to files, those to methods, and those to a benchmark for each set of parameters. */
static void list_benchmarks(listing *self, benchseg_list paths)
{
    benchseg_bench_steps stack = {0};

    BENCHSEG_APPEND(stack, (benchseg_bench_step){"find", .name = benchseg_list_join(paths, ", ")});
    while (stack.count > 0) {
        benchseg_bench_step step = stack.items[--stack.count];

        if (!step.group) {
            for (benchseg_bench_steps found = ask(self, step).steps; found.count > 0;) {
                found.count--;
                BENCHSEG_APPEND(stack, found.items[found.count]);
            }
            continue;
        }
        if (benchmark_named(self, step.name)) {
            step.name = benchseg_string("%s (%s)", step.name, step.file);
        }
        step.repeats = step.revolutions ? step.revolutions : 1;
        BENCHSEG_APPEND(self->benchmarks, step);
    }
}

static bool share_class_methods(const benchseg_bench_step *one, const benchseg_bench_step *other)
{
    return one->class_input && other->class_input &&
           strcmp(one->class_input, other->class_input) == 0;
}

static benchseg_bench_step class_step(const char *task, const benchseg_bench_step *benchmark)
{
    return (benchseg_bench_step){task, benchmark->class_name, benchmark->class_input,
                                 .class_input = benchmark->class_input};
}

/* The benchmarks that have not failed, each class between its methods for before and after. */
static benchseg_bench_steps steps_for(const listing *self, const char *task)
{
    benchseg_bench_steps steps = {0};

    BENCHSEG_EACH (const benchseg_bench_step, one, self->benchmarks) {
        if (!one->task) {
            continue;
        }
        if (steps.count > 0 && share_class_methods(one, &steps.items[steps.count - 1])) {
            steps.count--;
        } else if (one->class_input) {
            BENCHSEG_APPEND(steps, class_step("BeforeClassMethods", one));
        }
        BENCHSEG_APPEND(steps, *one);
        steps.items[steps.count - 1].task = task;
        if (one->class_input) {
            BENCHSEG_APPEND(steps, class_step("AfterClassMethods", one));
        }
    }
    return steps;
}

/* One that is not PHPBench's is called in a loop, unless it can be called only once. */
static void try_benchmark(listing *self, benchseg_bench_step *one, bool may_call_once)
{
    const char *error_in_loop = NULL;

    if (may_call_once && !one->revolutions) {
        benchseg_bench_answer in_loop = benchseg_bench_runner_ask(&self->runner, *one);

        if (!in_loop.error) {
            one->call_ns = in_loop.call_ns;
            return;
        }
        error_in_loop = in_loop.error;
        one->revolutions = 1;
        one->warmup = 0;
    }
    benchseg_bench_answer answer = ask(self, *one);

    one->call_ns = answer.call_ns;
    if (answer.error) {
        one->task = NULL;
    } else if (error_in_loop) {
        benchseg_list_add(self->notes,
                          benchseg_string("%s cannot be called twice, so it gets Revs of 1: %s",
                                          one->name, error_in_loop));
    }
}

static void try_benchmarks(listing *self, bool may_call_once)
{
    benchseg_bench_steps steps = steps_for(self, "try");

    BENCHSEG_EACH (const benchseg_bench_step, step, steps) {
        benchseg_bench_step *benchmark = step->group ? benchmark_named(self, step->name) : NULL;

        if (benchmark) {
            try_benchmark(self, benchmark, may_call_once);
        } else if (!step->group && ask(self, *step).error) {
            BENCHSEG_EACH (benchseg_bench_step, one, self->benchmarks) {
                one->task = share_class_methods(one, step) ? NULL : one->task;
            }
        }
    }
}

/* Counting is slow, and exact. The first call, which may cost far more than the others, would weigh
 * too much among fewer calls, so it is then left out. */
static void limit_revolutions(listing *self)
{
    BENCHSEG_EACH (benchseg_bench_step, one, self->benchmarks) {
        if (one->revolutions > MAX_COUNTED_REVOLUTIONS) {
            one->repeats = MAX_COUNTED_REVOLUTIONS;
            one->warmup = one->warmup ? one->warmup : 1;
            benchseg_list_add_once(
                self->notes, benchseg_string("Of more than %d Revs, only %d are counted, and the "
                                             "first call is not among them.",
                                             MAX_COUNTED_REVOLUTIONS, MAX_COUNTED_REVOLUTIONS));
        }
    }
}

/* The base calls its benchmarks as the last target does, and has no others. */
static void follow(listing *base, const listing *last)
{
    BENCHSEG_EACH (benchseg_bench_step, one, base->benchmarks) {
        const benchseg_bench_step *model = benchmark_named(last, one->name);

        if (model) {
            one->revolutions = model->revolutions;
            one->warmup = model->warmup;
            one->repeats = model->repeats;
            one->compiles = model->compiles;
        } else {
            one->task = NULL;
        }
    }
}

static bool has_asked_for_opcache(const benchseg_environment *environment)
{
    BENCHSEG_EACH (const char *, define, environment->defines) {
        if (benchseg_starts_with(*define, "opcache.enable_cli=")) {
            return true;
        }
    }
    return environment->jit;
}

/* PHPBench's processes have nothing in OPcache, so its first calls pay for compiling. */
static void choose_loops(const listing *base, const listing *last, bool is_timed)
{
    bool compiles = !has_asked_for_opcache(&last->runner.target.environment);

    BENCHSEG_EACH (benchseg_bench_step, one, last->benchmarks) {
        const benchseg_bench_step *old = benchmark_named(base, one->name);
        double call_ns = fmax(one->call_ns, old ? old->call_ns : 0);

        one->compiles = compiles && one->revolutions;
        if (!one->revolutions) {
            one->repeats = is_timed ? (size_t)fmax(1, fmin(SEGMENT_NS / call_ns, MAX_REPEATS))
                                    : COUNTED_REPEATS;
        } else if (one->task && one->revolutions == 1 && !one->warmup) {
            benchseg_list_add_once(
                last->notes, "A benchmark with Revs of 1 and no Warmup is measured cold, as "
                             "under PHPBench: its one call compiles its classes and fills its "
                             "caches.");
        }
    }
}

_Noreturn static void fail_for_none(benchseg_bench_order order, benchseg_list notes)
{
    const char *failures = benchseg_take_failed_benchmarks(&notes);

    if (failures) {
        benchseg_fail("%s", failures);
    }
    benchseg_fail("%s has no %s%s%s", benchseg_list_join(order.files, ", "),
                  order.filters.count > 0
                      ? "benchmark that matches --filter"
                      : "function or public method whose name starts with \"bench\"",
                  notes.count > 0 ? "\n" : "", benchseg_list_join(notes, "\n"));
}

benchseg_list benchseg_plan_benchmarks(benchseg_target *targets, size_t count,
                                       benchseg_bench_order order)
{
    bool is_timed = benchseg_method_of(targets->method)->is_timed;
    listing lists[BENCHSEG_MAX_SIDES] = {0};
    listing *last = &lists[count - 1];
    benchseg_list notes = {0};

    for (size_t side = count; side-- > 0;) {
        listing *self = &lists[side];

        *self = (listing){.commit = order.commits[side], .notes = &notes};
        benchseg_bench_runner_start(&self->runner, &targets[side], order.files, order.filters);
        list_benchmarks(self, order.files);
        if (self != last) {
            follow(self, last);
        } else if (!is_timed) {
            limit_revolutions(self);
        }
        try_benchmarks(self, self == last);
        benchseg_bench_runner_stop(&self->runner);
        if (steps_for(last, "measure").count == 0) {
            fail_for_none(order, notes);
        }
    }
    choose_loops(lists, last, is_timed);
    follow(lists, last);
    for (size_t side = 0; side < count; side++) {
        benchseg_give_bench_steps(&targets[side], steps_for(&lists[side], "measure"));
        targets[side].started = benchseg_seconds_now();
    }
    return notes;
}

const char *benchseg_take_failed_benchmarks(benchseg_list *notes)
{
    benchseg_list failures = {0};
    benchseg_list others = {0};

    BENCHSEG_EACH (const char *, note, *notes) {
        benchseg_list_add(strstr(*note, FAILS) ? &failures : &others, *note);
    }
    *notes = others;
    return failures.count > 0 ? benchseg_list_join(failures, "\n") : NULL;
}
