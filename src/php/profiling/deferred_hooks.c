#include "php/profiling/deferred_hooks.h"

#include "core/util/array.h"
#include "php/compat.h"

typedef struct benchseg_deferred_function {
    void **run_time_cache; /* where the engine keeps its handlers */
    uint8_t type;
    uint32_t generator_flag;
} deferred_function;

/* A file's code and a closure that was bound anew have a cache that is freed with them. So has a
 * built-in function that an extension makes up during a request. */
static bool has_lasting_cache(const zend_function *function)
{
    return function->type == ZEND_INTERNAL_FUNCTION
               ? ZEND_MAP_PTR_IS_OFFSET(function->common.run_time_cache)
               : !(function->common.fn_flags & ZEND_ACC_HEAP_RT_CACHE);
}

bool benchseg_hooks_defer(benchseg_deferred_hooks *hooks, const zend_function *function)
{
    if (!has_lasting_cache(function) || !benchseg_can_add_observer_handlers()) {
        return false;
    }
    deferred_function *functions = benchseg_array_reserve(hooks->functions, &hooks->capacity,
                                                          hooks->count + 1, sizeof *functions);
    if (!functions) {
        return false;
    }
    hooks->functions = functions;
    functions[hooks->count++] =
        (deferred_function){RUN_TIME_CACHE(&function->common), function->type,
                            function->common.fn_flags & ZEND_ACC_GENERATOR};
    return true;
}

void benchseg_hooks_install(benchseg_deferred_hooks *hooks,
                            zend_observer_fcall_handlers (*handlers_for)(const zend_function *))
{
    zend_function stand_in = {0};

    while (hooks->count > 0) {
        deferred_function deferred = hooks->functions[--hooks->count];

        stand_in.type = deferred.type;
        stand_in.common.fn_flags = deferred.generator_flag;
        zend_observer_fcall_handlers handlers = handlers_for(&stand_in);

        ZEND_MAP_PTR_INIT(stand_in.common.run_time_cache, deferred.run_time_cache);
        zend_observer_add_begin_handler(&stand_in, handlers.begin);
        zend_observer_add_end_handler(&stand_in, handlers.end);
    }
}

void benchseg_hooks_forget(benchseg_deferred_hooks *hooks)
{
    hooks->count = 0;
}

void benchseg_hooks_destroy(benchseg_deferred_hooks *hooks)
{
    free(hooks->functions);
    *hooks = (benchseg_deferred_hooks){0};
}
