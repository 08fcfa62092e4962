#include "php/recording/observers.h"

#include "php.h"

#include "SAPI.h"
#include "zend_observer.h"

#include "core/util/array.h"
#include "core/util/code_roles.h"
#include "core/util/paths.h"
#include "php/builtins.h"
#include "php/recording/objects.h"
#include "php/recording/phpunit.h"
#include "php/recording/routes.h"
#include "php/recording/spool.h"
#include "php/recording/tests.h"

static const char *project;
static benchseg_text scanned_folders;

static void on_suite(zend_execute_data *call)
{
    if (benchseg_recording_has(BENCHSEG_SKIPS_OTHER_TESTS)) {
        benchseg_keep_chosen_tests(&call->This);
    }
}

static void after_symfony_kernel(zend_execute_data *call, zval *result)
{
    benchseg_after_entry(call, result);
    benchseg_after_symfony_request(call, result);
}

/* "artisan serve" gives its server only the variables that it knows. */
static void on_proc_open(zend_execute_data *call)
{
    zval *environment = (zval *)benchseg_argument_of(call, 4);
    const zval *entry;

    if (Z_TYPE_P(environment) != IS_ARRAY ||
        zend_hash_str_exists(Z_ARR_P(environment), ZEND_STRL(BENCHSEG_SCAN_VARIABLE))) {
        return;
    }
    ZEND_HASH_FOREACH_VAL(Z_ARR_P(environment), entry)
        if (benchseg_starts_with(benchseg_string_in(entry), BENCHSEG_SCAN_VARIABLE "=")) {
            return;
        }
    ZEND_HASH_FOREACH_END();
    SEPARATE_ARRAY(environment);
    add_assoc_string(environment, BENCHSEG_SCAN_VARIABLE, benchseg_text_string(&scanned_folders));
}

// clang-format off
#define FIXTURE {benchseg_on_fixture, benchseg_after_entry}
#define REST_OF_REQUEST {benchseg_on_rest_of_request, benchseg_after_entry}

static const struct {
    const char *class;  /* or the start of its name, if there is no method */
    const char *method; /* or NULL for all */
    zend_observer_fcall_handlers handlers;
} known[] = {
    {BENCHSEG_TEST_CASE,                           "runBare",  {benchseg_on_test, benchseg_after_test}},
    {BENCHSEG_TEST_CASE,                           "runTest",  {benchseg_on_test_body, benchseg_after_test_body}},
    {BENCHSEG_TEST_SUITE,                          "run",      {on_suite, benchseg_after_suite}},
    {"Illuminate\\Foundation\\Http\\Kernel",       "handle",   {benchseg_on_kernel, benchseg_after_entry}},
    {"Symfony\\Component\\HttpKernel\\HttpKernel", "handle",   {benchseg_on_kernel, after_symfony_kernel}},
    {"Illuminate\\Routing\\Router",                "runRoute", {benchseg_on_laravel_route, NULL}},
    {"WP",                                         "main",     {NULL, benchseg_after_wordpress_query}},
    {"Illuminate\\Foundation\\Http\\Kernel",                   "terminate",          REST_OF_REQUEST},
    {"Symfony\\Component\\HttpKernel\\HttpKernel",             "terminate",          REST_OF_REQUEST},
    {"Symfony\\Component\\HttpFoundation\\StreamedResponse",   "sendContent",        REST_OF_REQUEST},
    {"Symfony\\Bundle\\FrameworkBundle\\Test\\KernelTestCase", "bootKernel",         FIXTURE},
    {"Illuminate\\Foundation\\Testing\\TestCase",              "refreshApplication", FIXTURE},
    {"Illuminate\\Database\\Eloquent\\Factories\\",            NULL,                 FIXTURE},
    {"Illuminate\\Database\\Migrations\\",                     NULL,                 FIXTURE},
    {"Illuminate\\Database\\Seeder",                           NULL,                 FIXTURE},
    {"Doctrine\\Common\\DataFixtures\\",                       NULL,                 FIXTURE},
    {"Doctrine\\Migrations\\",                                 NULL,                 FIXTURE},
    {"Zenstruck\\Foundry\\",                                   NULL,                 FIXTURE},
    {"Nelmio\\Alice\\",                                        NULL,                 FIXTURE},
    {"WP_UnitTest_Factory",                                    NULL,                 FIXTURE},
};
// clang-format on

static benchseg_code_role role_of(const zend_op_array *code)
{
    const char *path = ZSTR_VAL(code->filename);
    benchseg_code_role role = benchseg_role_of_path(
        path + (benchseg_is_within(path, project) && project[1] ? strlen(project) : 0));

    return role != BENCHSEG_LIBRARY_CODE && benchseg_ancestor_of(code->scope, BENCHSEG_TEST_CASE)
               ? BENCHSEG_TEST_CODE
               : role;
}

/* The garbage of an earlier test may be destroyed at any time. */
static zend_observer_fcall_handlers handlers_by_role(const zend_op_array *code)
{
    bool is_destructor =
        code->function_name && zend_string_equals_literal_ci(code->function_name, "__destruct");

    switch (is_destructor ? BENCHSEG_LIBRARY_CODE : role_of(code)) {
    case BENCHSEG_APPLICATION_CODE:
        return (zend_observer_fcall_handlers){benchseg_on_application_code, benchseg_after_entry};
    case BENCHSEG_TEST_CODE:
        return (zend_observer_fcall_handlers){benchseg_on_test_code, NULL};
    case BENCHSEG_LIBRARY_CODE:
        return (zend_observer_fcall_handlers){NULL, NULL};
    default:
        return (zend_observer_fcall_handlers)FIXTURE;
    }
}

static zend_observer_fcall_handlers choose_handlers(zend_execute_data *call)
{
    const zend_function *function = call->func;
    const zend_class_entry *class = function->common.scope;
    const char *name =
        function->common.function_name ? ZSTR_VAL(function->common.function_name) : "";

    if (!ZEND_USER_CODE(function->type)) {
        return (zend_observer_fcall_handlers){
            !class && strcmp(name, "proc_open") == 0 ? on_proc_open : NULL, NULL};
    }
    for (size_t i = 0; class && i < BENCHSEG_COUNT_OF(known); i++) {
        if (known[i].method ? strcmp(name, known[i].method) == 0 &&
                                  strcmp(ZSTR_VAL(class->name), known[i].class) == 0
                            : benchseg_starts_with(ZSTR_VAL(class->name), known[i].class)) {
            return known[i].handlers;
        }
    }
    return SG(request_info).request_method ? (zend_observer_fcall_handlers){NULL, NULL}
                                           : handlers_by_role(&function->op_array);
}

void benchseg_recording_observers_register(void)
{
    project = benchseg_recording_directive(BENCHSEG_PROJECT_DIRECTIVE);
    benchseg_text_add(&scanned_folders,
                      getenv(BENCHSEG_SCAN_VARIABLE) ? getenv(BENCHSEG_SCAN_VARIABLE) : "");
    zend_observer_fcall_register(choose_handlers);
}

void benchseg_recording_observers_release(void)
{
    benchseg_text_destroy(&scanned_folders);
}
