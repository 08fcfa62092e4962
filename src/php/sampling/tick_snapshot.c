#include "php/sampling/tick_snapshot.h"

#include "zend_fibers.h"

#include "php/profiling/names.h"

enum {
    /* How many calls may have begun between a tick and its interrupt. */
    MAX_NEW_FRAMES = 4
};

void benchseg_tick_snapshot_init(benchseg_tick_snapshot *snapshot)
{
    *snapshot = (benchseg_tick_snapshot){.current_frame = &EG(current_execute_data)};
    /* A sampler that starts in shutdown may outlive the page. */
    if (EG(current_fiber_context) == EG(main_fiber_context) &&
        !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
        zend_vm_stack page = EG(vm_stack);
        while (page->prev) {
            page = page->prev;
        }
        snapshot->page_start = (uintptr_t)ZEND_VM_STACK_ELEMENTS(page);
        snapshot->page_end = (uintptr_t)page->end - sizeof(zend_execute_data);
    }
}

void benchseg_tick_snapshot_take(benchseg_tick_snapshot *snapshot)
{
    const zend_execute_data *frame = *snapshot->current_frame;

    for (size_t i = 0; i < BENCHSEG_TICK_SNAPSHOT_DEPTH; i++) {
        uintptr_t address = (uintptr_t)frame;
        bool is_readable = frame && address >= snapshot->page_start &&
                           address < snapshot->page_end && address % sizeof(void *) == 0;
        const volatile zend_execute_data *changing = frame;

        snapshot->frames[i] = frame;
        snapshot->functions[i] = is_readable ? changing->func : NULL;
        snapshot->ops[i] = is_readable ? changing->opline : NULL;
        frame = is_readable ? changing->prev_execute_data : NULL;
    }
}

/* What a call instruction of `caller` last called, from its run-time cache, or NULL. */
static const zend_function *cached_callee(const zend_op_array *caller, const zend_op *op)
{
    const char *cache = RUN_TIME_CACHE(caller);

    switch (op->opcode) {
    case ZEND_INIT_FCALL:
    case ZEND_INIT_FCALL_BY_NAME:
    case ZEND_INIT_NS_FCALL_BY_NAME:
        return *(zend_function *const *)(cache + op->result.num);
    case ZEND_INIT_METHOD_CALL:
    case ZEND_INIT_STATIC_METHOD_CALL:
        return op->op2_type == IS_CONST ? ((zend_function *const *)(cache + op->result.num))[1]
                                        : NULL;
    case ZEND_NEW: {
        const zend_class_entry *class =
            op->op1_type == IS_CONST ? *(zend_class_entry *const *)(cache + op->op2.num) : NULL;
        return class ? class->constructor : NULL;
    }
    default:
        return NULL;
    }
}

/* Whether an address is that of a live function: one that `caller` calls, or any plain one. */
static bool is_alive(const zend_function *address, const zend_function *caller)
{
    const zend_function *function;

    if (!address) {
        return false;
    }
    if (caller && ZEND_USER_CODE(caller->type) && RUN_TIME_CACHE(&caller->op_array)) {
        for (uint32_t i = 0; i < caller->op_array.last; i++) {
            if (cached_callee(&caller->op_array, &caller->op_array.opcodes[i]) == address) {
                return true;
            }
        }
    }
    ZEND_HASH_FOREACH_PTR(EG(function_table), function)
        if (function == address) {
            return true;
        }
    ZEND_HASH_FOREACH_END();
    return false;
}

static const zend_execute_data *find_open_frame(const zend_execute_data *now,
                                                const zend_execute_data *frame,
                                                const zend_function *function)
{
    for (int i = 0; now && i <= MAX_NEW_FRAMES; i++, now = now->prev_execute_data) {
        if (now == frame && (!function || now->func == function)) {
            return now;
        }
    }
    return NULL;
}

/* The engine answers an interrupt when it has moved on from a call, perhaps to another line. */
static const zend_op *call_before(const zend_execute_data *frame)
{
    const zend_op *op = frame->opline - 1;
    bool is_call = frame->func && benchseg_line_at(frame->func, op) &&
                   (op->opcode == ZEND_DO_ICALL || op->opcode == ZEND_DO_FCALL ||
                    op->opcode == ZEND_DO_FCALL_BY_NAME);

    return is_call ? op : NULL;
}

/* On another page, such as a fiber's, a call that has just returned still lies at the stack's top.
 */
static benchseg_moment resolve_from_top(const zend_execute_data *frame,
                                        const zend_execute_data *now)
{
    benchseg_moment moment = {.frame = now};
    const zend_execute_data *top = (const zend_execute_data *)EG(vm_stack_top);

    if (now && frame == top && (const zval *)(top + 1) <= EG(vm_stack_end) &&
        is_alive(top->func, now->func)) {
        moment.returned[moment.returned_count++] = (benchseg_position){top->func, top->opline};
        moment.op = call_before(now);
    }
    return moment;
}

benchseg_moment benchseg_tick_snapshot_resolve(const benchseg_tick_snapshot *snapshot,
                                               const zend_execute_data *now)
{
    for (size_t depth = 0; depth < BENCHSEG_TICK_SNAPSHOT_DEPTH; depth++) {
        benchseg_moment moment = {
            .frame = find_open_frame(now, snapshot->frames[depth], snapshot->functions[depth]),
            .op = snapshot->ops[depth]};
        if (!moment.frame) {
            continue;
        }
        if (!moment.op && depth > 0) {
            moment.op = call_before(moment.frame); /* a generator's frame is on no page */
        }
        for (const zend_function *caller = moment.frame->func; depth-- > 0;) {
            const zend_function *function = snapshot->functions[depth];
            if (!is_alive(function, caller)) {
                break;
            }
            moment.returned[moment.returned_count++] =
                (benchseg_position){function, snapshot->ops[depth]};
            caller = function;
        }
        return moment;
    }
    return resolve_from_top(snapshot->frames[0], now);
}
