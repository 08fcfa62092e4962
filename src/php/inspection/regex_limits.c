#include "php/inspection/regex_limits.h"

#include "core/util/array.h"
#include "php/builtins.h"
#include "php/inspection/inspection.h"

/* By what preg_last_error() returns. PCRE's own header may be missing, and scripts rely on these.
 */
static const char *const limits[] = {
    [2] = "pcre.backtrack_limit",
    [3] = "pcre.recursion_limit",
    [6] = "the stack of PCRE's JIT",
};

static zend_function *last_error;

static ZEND_NAMED_FUNCTION(on_match)
{
    zval error;

    benchseg_wrapping_of(execute_data)->original(execute_data, return_value);
    if (EG(exception) || Z_TYPE_P(return_value) == IS_LONG || Z_TYPE_P(return_value) == IS_STRING ||
        !benchseg_inspects_now()) {
        return;
    }
    benchseg_builtin_ask(last_error, NULL, NULL, 0, &error);

    zend_ulong code = Z_TYPE(error) == IS_LONG ? (zend_ulong)Z_LVAL(error) : 0;
    if (code < BENCHSEG_COUNT_OF(limits) && limits[code]) {
        benchseg_observe(BENCHSEG_SAW_REGEX_LIMIT, ZSTR_VAL(EX(func)->common.function_name),
                         limits[code], execute_data);
    }
}

void benchseg_regex_limits_install(void)
{
    last_error = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("preg_last_error"));
    if (last_error) {
        benchseg_builtins_wrap((benchseg_builtins){"preg",
                                                   "match match_all replace replace_callback "
                                                   "replace_callback_array filter split grep"},
                               on_match, NULL);
    }
}
