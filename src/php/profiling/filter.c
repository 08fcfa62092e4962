#include "php/profiling/filter.h"

#ifdef PHP_WIN32
#include "win32/fnmatch.h"
#else
#include <fnmatch.h>
#endif

void benchseg_filter_destroy(benchseg_filter *filter)
{
    benchseg_text_destroy(&filter->include);
    benchseg_text_destroy(&filter->exclude);
}

static bool add_name(benchseg_text *list, zval *name)
{
    ZVAL_DEREF(name);
    if (Z_TYPE_P(name) != IS_STRING) {
        return false;
    }
    const char *text = Z_STRVAL_P(name) + (Z_STRVAL_P(name)[0] == '\\');
    benchseg_text_append(list, text, strlen(text) + 1);
    return true;
}

bool benchseg_filter_add(benchseg_text *list, zval *names)
{
    bool all_are_strings = true;
    zval *name;

    ZVAL_DEREF(names);
    if (Z_TYPE_P(names) != IS_ARRAY) {
        return add_name(list, names);
    }
    ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(names), name)
        all_are_strings &= add_name(list, name);
    ZEND_HASH_FOREACH_END();
    return all_are_strings;
}

static bool is_listed(const benchseg_filter *filter, const benchseg_text *list, const char *name)
{
    for (size_t at = 0; at < list->length; at += strlen(list->bytes + at) + 1) {
        const char *entry = list->bytes + at;
        if (strcmp(entry, name) == 0 ||
            (filter->has_globs && fnmatch(entry, name, FNM_NOESCAPE) == 0)) {
            return true;
        }
    }
    return false;
}

bool benchseg_filter_admits(const benchseg_filter *filter, const char *name)
{
    return (filter->include.length == 0 || is_listed(filter, &filter->include, name)) &&
           !is_listed(filter, &filter->exclude, name);
}
