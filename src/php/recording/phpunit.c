#include "php/recording/phpunit.h"

#include "php/recording/objects.h"
#include "php/recording/spool.h"

#define PEST_CLASS "P\\"
#define PEST_METHOD "__pest_evaluable_"

enum {
    MAX_DATA_VALUES = 1000, /* that are looked at */
    HASH_FACTOR = 31,
};

static const HashTable *array_in(const zval *value)
{
    return Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value) : &zend_empty_array;
}

void benchseg_name_test(benchseg_text *name, const zval *test)
{
    const char *class = ZSTR_VAL(Z_OBJCE_P(test)->name);
    const zend_class_entry *base = benchseg_ancestor_of(Z_OBJCE_P(test), BENCHSEG_TEST_CASE);
    bool is_from_11_on = zend_hash_str_exists(&base->properties_info, ZEND_STRL("methodName"));
    const char *method =
        benchseg_string_in(benchseg_property_of(test, is_from_11_on ? "methodName" : "name"));
    const zval *data_name = benchseg_property_of(test, "dataName");

    if (benchseg_starts_with(method, PEST_METHOD)) {
        method += strlen(PEST_METHOD);
        class += benchseg_starts_with(class, PEST_CLASS) ? strlen(PEST_CLASS) : 0;
    }
    benchseg_text_truncate(name, 0);
    benchseg_text_format(name, "%s::%s", class, method);
    if (Z_TYPE_P(data_name) == IS_LONG) {
        benchseg_text_format(name, " with data set #" ZEND_LONG_FMT, Z_LVAL_P(data_name));
    } else if (*benchseg_string_in(data_name)) {
        benchseg_text_format(name, " with data set \"%s\"", Z_STRVAL_P(data_name));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): `room` ends it */
static uint32_t hash_of_size(const zval *value, int *room)
{
    const zval *item;

    ZVAL_DEREF(value);
    uint32_t hash = Z_TYPE_P(value) == IS_LONG     ? (uint32_t)Z_LVAL_P(value)
                    : Z_TYPE_P(value) == IS_STRING ? (uint32_t)Z_STRLEN_P(value)
                                                   : zend_hash_num_elements(array_in(value));

    hash = hash * HASH_FACTOR + Z_TYPE_P(value);
    ZEND_HASH_FOREACH_VAL((HashTable *)array_in(value), item)
        if (--*room < 0) {
            break;
        }
        hash = hash * HASH_FACTOR + hash_of_size(item, room);
    ZEND_HASH_FOREACH_END();
    return hash;
}

uint32_t benchseg_size_of_data_set(const zval *test)
{
    return hash_of_size(benchseg_property_of(test, "data"), &(int){MAX_DATA_VALUES});
}

benchseg_test_status benchseg_status_after(const zend_object *exception)
{
    return !exception ? BENCHSEG_PASSED
           : benchseg_ancestor_of(exception->ce, "PHPUnit\\Framework\\SkippedTest") ||
                   benchseg_ancestor_of(exception->ce, "PHPUnit\\Framework\\IncompleteTest")
               ? BENCHSEG_SKIPPED
               : BENCHSEG_FAILED;
}

static bool is_a(const zval *value, const char *class)
{
    return Z_TYPE_P(value) == IS_OBJECT && benchseg_ancestor_of(Z_OBJCE_P(value), class);
}

static bool is_chosen(const zval *test)
{
    benchseg_text name = {0};

    benchseg_name_test(&name, test);
    bool is_wanted = benchseg_is_chosen(benchseg_text_string(&name));

    benchseg_text_destroy(&name);
    return is_wanted;
}

/* NOLINTNEXTLINE(misc-no-recursion): suites are a few levels deep */
static void find_whole_classes(const zval *suite, HashTable *classes)
{
    const zval *test;

    ZEND_HASH_FOREACH_VAL((HashTable *)array_in(benchseg_property_of(suite, "tests")), test)
        if (is_a(test, BENCHSEG_TEST_SUITE)) {
            find_whole_classes(test, classes);
        } else if (is_a(test, BENCHSEG_TEST_CASE) &&
                   zend_hash_num_elements(array_in(benchseg_property_of(test, "dependencies"))) &&
                   is_chosen(test)) {
            zend_hash_add_empty_element(classes, Z_OBJCE_P(test)->name);
        }
    ZEND_HASH_FOREACH_END();
}

static int by_name(Bucket *one, Bucket *other)
{
    const zval *tests[] = {&one->val, &other->val};
    benchseg_text names[2] = {0};

    for (size_t i = 0; i < 2; i++) {
        if (is_a(tests[i], BENCHSEG_TEST_CASE)) {
            benchseg_name_test(&names[i], tests[i]);
        } else {
            benchseg_text_add(&names[i],
                              benchseg_string_in(benchseg_property_of(tests[i], "name")));
        }
    }
    int order = strcmp(benchseg_text_string(&names[0]), benchseg_text_string(&names[1]));

    benchseg_text_destroy(&names[0]);
    benchseg_text_destroy(&names[1]);
    return order;
}

/* Returns whether any test is left. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool prune(const zval *suite, const HashTable *whole_classes)
{
    zval *tests = benchseg_property_of(suite, "tests");
    zval *test;

    if (Z_TYPE_P(tests) != IS_ARRAY) {
        return true;
    }
    HashTable *kept = zend_new_array(0);

    ZEND_HASH_FOREACH_VAL(Z_ARR_P(tests), test)
        if (is_a(test, BENCHSEG_TEST_SUITE)
                ? prune(test, whole_classes)
                : is_a(test, BENCHSEG_TEST_CASE) &&
                      (zend_hash_exists(whole_classes, Z_OBJCE_P(test)->name) || is_chosen(test))) {
            Z_ADDREF_P(test);
            zend_hash_next_index_insert(kept, test);
        }
    ZEND_HASH_FOREACH_END();
    if (zend_hash_num_elements(whole_classes) == 0) {
        zend_hash_sort(kept, by_name, true);
    }
    zval all = *tests;

    ZVAL_ARR(tests, kept);
    zval_ptr_dtor(&all);
    return zend_hash_num_elements(kept) > 0;
}

void benchseg_keep_chosen_tests(const zval *suite)
{
    HashTable whole_classes;

    zend_hash_init(&whole_classes, 0, NULL, NULL, false);
    find_whole_classes(suite, &whole_classes);
    prune(suite, &whole_classes);
    zend_hash_destroy(&whole_classes);
}
