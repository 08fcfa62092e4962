#include "php/heap/garbage.h"

#include "php.h"

#include "php/builtins.h"
#include "php/heap/allocations.h"

/* A shutdown function needs a name. A closure would take the number of the script's first object.
 */
#define END_FUNCTION "benchseg\\internal\\end_script"

static bool is_awaited;
static int64_t freed_bytes;

void benchseg_collect_garbage(void)
{
    if (gc_enabled() && !EG(exception)) {
        gc_collect_cycles();
    }
}

/* Returns false if it cannot, as either function may be among disable_functions. */
static bool enlist_for_shutdown(void)
{
    zend_function *enlist =
        zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("register_shutdown_function"));
    const zend_function *own = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL(END_FUNCTION));
    zval name;
    zval answer;

    if (enlist && own) {
        ZVAL_STR(&name, own->common.function_name);
        benchseg_builtin_ask(enlist, NULL, &name, 1, &answer);
    }
    return enlist && own;
}

void benchseg_garbage_end_script(void)
{
    if (is_awaited) {
        int64_t before = (int64_t)zend_memory_usage(false);

        benchseg_collect_garbage();
        freed_bytes += MAX(before - (int64_t)zend_memory_usage(false), 0);
        benchseg_heap_end_script();
    }
}

/* It runs before the script's own shutdown functions, and once more after them. */
static ZEND_NAMED_FUNCTION(on_shutdown)
{
    if (benchseg_heap_waits_for_end()) {
        enlist_for_shutdown();
    }
    benchseg_garbage_end_script();
}

ZEND_BEGIN_ARG_INFO_EX(no_arguments, 0, 0, 0)
ZEND_END_ARG_INFO()

void benchseg_garbage_startup(void)
{
    static const zend_function_entry functions[] = {
        {.fname = END_FUNCTION, .handler = on_shutdown, .arg_info = no_arguments}, {0}};

    zend_register_functions(NULL, functions, NULL, MODULE_PERSISTENT);
}

void benchseg_garbage_await_end(void)
{
    is_awaited = enlist_for_shutdown();
    if (is_awaited) {
        benchseg_heap_wait_for_end();
    }
}

int64_t benchseg_garbage_take_freed_bytes(void)
{
    int64_t bytes = freed_bytes;

    freed_bytes = 0;
    is_awaited = false;
    return bytes;
}
