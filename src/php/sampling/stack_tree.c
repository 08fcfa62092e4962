#include "php/sampling/stack_tree.h"

#include "php/generators.h"
#include "php/profiling/engine_work.h"
#include "php/profiling/names.h"

enum {
    /* Of a deeper stack, this many outer and inner frames are kept, with "(truncated)" between. */
    KEPT_AT_EACH_END = 512,
    KEPT_FRAMES = 2 * KEPT_AT_EACH_END,
};

typedef struct {
    const zend_function *function; /* NULL for the engine's work */
    union {
        const benchseg_engine_work *work;
        struct {
            uint32_t line;  /* 0 if it is not known, or not wanted */
            bool is_script; /* the main script's code, for which the root stands */
        };
    };
} stack_entry;

/* Innermost first. The outer half is a ring, which ends up with the outermost. */
typedef struct {
    stack_entry entries[KEPT_FRAMES];
    size_t depth;
} stack_copy;

bool benchseg_stack_tree_init(benchseg_stack_tree *tree, const benchseg_collector_options *options,
                              const char *metric)
{
    *tree = (benchseg_stack_tree){.has_includes = options->has_includes || options->has_lines,
                                  .has_lines = options->has_lines,
                                  .has_engine_work = !options->is_for_xhprof};
    benchseg_metric_add(&tree->profile.metrics, metric, strlen(metric));
    return benchseg_profile_add_root(&tree->profile, BENCHSEG_ROOT_NAME);
}

void benchseg_stack_tree_destroy(benchseg_stack_tree *tree)
{
    benchseg_profile_destroy(&tree->profile);
    benchseg_text_destroy(&tree->name);
    benchseg_pair_map_destroy(&tree->by_address);
    benchseg_pair_map_destroy(&tree->lines);
}

bool benchseg_stack_tree_clear(benchseg_stack_tree *tree)
{
    benchseg_metric_set metrics = tree->profile.metrics;

    benchseg_stack_tree_destroy(tree);
    memset(tree->last_calls, 0, sizeof tree->last_calls);
    tree->base = 0;
    tree->profile.metrics = metrics;
    return benchseg_profile_add_root(&tree->profile, BENCHSEG_ROOT_NAME);
}

static size_t place_of(size_t depth)
{
    return depth < KEPT_FRAMES ? depth : KEPT_AT_EACH_END + depth % KEPT_AT_EACH_END;
}

static void push(stack_copy *stack, stack_entry entry)
{
    stack->entries[place_of(stack->depth++)] = entry;
}

static void push_call(const benchseg_stack_tree *tree, stack_copy *stack,
                      benchseg_position position, const zend_execute_data *frame)
{
    const zend_function *function = position.function;
    bool has_name = function && function->common.function_name;
    bool is_code = !has_name && frame && function && ZEND_USER_CODE(function->type);
    bool is_script = is_code && !benchseg_is_include(frame);

    if (has_name || (is_script ? tree->has_lines : is_code && tree->has_includes)) {
        push(stack,
             (stack_entry){.function = function,
                           .line = tree->has_lines ? benchseg_line_at(function, position.op) : 0,
                           .is_script = is_script});
    }
}

static void push_engine_work(stack_copy *stack, const zend_execute_data *frame)
{
    const benchseg_engine_work *const *work = benchseg_engine_work_now()->by_kind;

    for (int kind = 0; kind < BENCHSEG_ENGINE_WORK_KINDS; kind++) {
        if (work[kind] && work[kind]->frame == frame) {
            push(stack, (stack_entry){.work = work[kind]});
        }
    }
}

static bool engine_is_at_work(void)
{
    const benchseg_engine_work *const *work = benchseg_engine_work_now()->by_kind;

    return work[BENCHSEG_COLLECTING_GARBAGE] || work[BENCHSEG_COMPILING_FILE] ||
           work[BENCHSEG_COMPILING_EVAL];
}

static void copy_stack(const benchseg_stack_tree *tree, const benchseg_moment *moment,
                       stack_copy *stack)
{
    bool has_work = tree->has_engine_work && engine_is_at_work();

    stack->depth = 0;
    for (size_t i = moment->returned_count; i-- > 0;) {
        push_call(tree, stack, moment->returned[i], NULL);
    }
    for (const zend_execute_data *frame = moment->frame;; frame = benchseg_outer_frame(frame)) {
        if (has_work) {
            push_engine_work(stack, frame);
        }
        if (!frame) {
            break;
        }
        const zend_op *op =
            frame == moment->frame && moment->op ? moment->op : benchseg_current_op(frame);
        push_call(tree, stack, (benchseg_position){frame->func, op}, frame);
    }
}

/* A closure, a trampoline or a file's code is freed, and another may then have its address. */
static bool lasts(const zend_function *function)
{
    return function->common.function_name &&
           !(function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE));
}

static uint32_t number_of_function(benchseg_stack_tree *tree, const zend_function *function)
{
    uint64_t address = (uintptr_t)function;
    uint32_t high = (uint32_t)(address >> 32);
    uint32_t number = lasts(function)
                          ? benchseg_pair_map_find(&tree->by_address, high, (uint32_t)address)
                          : BENCHSEG_NONE;

    if (number == BENCHSEG_NONE) {
        benchseg_name_function(&tree->name, function);
        number = benchseg_intern_name(&tree->profile.functions, &tree->name, function);
        if (lasts(function) && number != BENCHSEG_NONE) {
            benchseg_pair_map_intern(&tree->by_address, high, (uint32_t)address, number);
        }
    }
    return number;
}

static uint32_t number_of_line(benchseg_stack_tree *tree, uint32_t function, stack_entry entry)
{
    uint32_t number = benchseg_pair_map_find(&tree->lines, function, entry.line);

    if (number == BENCHSEG_NONE) {
        number =
            benchseg_intern_line(&tree->profile.functions, &tree->name, entry.function, entry.line);
        if (number != BENCHSEG_NONE) {
            benchseg_pair_map_intern(&tree->lines, function, entry.line, number);
        }
    }
    return number;
}

static uint32_t descend(benchseg_stack_tree *tree, uint32_t node, stack_entry entry)
{
    benchseg_profile *profile = &tree->profile;

    if (!entry.function) {
        return benchseg_profile_child(
            profile, node, benchseg_intern_name(&profile->functions, &entry.work->name, NULL));
    }
    uint32_t function = number_of_function(tree, entry.function);

    node = entry.is_script ? node : benchseg_profile_child(profile, node, function);
    return entry.line ? benchseg_profile_child(profile, node, number_of_line(tree, function, entry))
                      : node;
}

static uint32_t descend_at(benchseg_stack_tree *tree, size_t level, uint32_t parent,
                           stack_entry entry)
{
    if (level >= BENCHSEG_REMEMBERED_DEPTH || !entry.function || tree->has_lines) {
        return descend(tree, parent, entry);
    }
    benchseg_remembered_call *last = &tree->last_calls[level];

    if (last->function != entry.function || last->parent != parent) {
        *last = (benchseg_remembered_call){lasts(entry.function) ? entry.function : NULL, parent,
                                           descend(tree, parent, entry)};
    }
    return last->node;
}

uint32_t benchseg_stack_tree_node(benchseg_stack_tree *tree, const benchseg_moment *moment)
{
    benchseg_profile *profile = &tree->profile;
    uint32_t node = tree->base;
    stack_copy stack;

    copy_stack(tree, moment, &stack);
    for (size_t depth = stack.depth; depth-- > 0;) {
        if (depth >= KEPT_AT_EACH_END && stack.depth - depth > KEPT_AT_EACH_END) {
            node = benchseg_profile_child(
                profile, node,
                benchseg_functions_named(&profile->functions, ZEND_STRL(BENCHSEG_TRUNCATED_NAME)));
            depth = KEPT_AT_EACH_END - 1;
        }
        node = descend_at(tree, stack.depth - 1 - depth, node, stack.entries[place_of(depth)]);
    }
    return node;
}

void benchseg_stack_tree_branch(benchseg_stack_tree *tree, const benchseg_text *name)
{
    benchseg_profile *profile = &tree->profile;

    tree->base =
        benchseg_profile_child(profile, 0, benchseg_intern_name(&profile->functions, name, NULL));
}

bool benchseg_stack_tree_take(benchseg_stack_tree *tree, benchseg_profile *profile, bool is_last)
{
    if (!is_last) {
        return benchseg_profile_add(profile, &tree->profile);
    }
    *profile = tree->profile;
    tree->profile = (benchseg_profile){0};
    return true;
}
