#include "php/recording/tests.h"

#include "zend_exceptions.h"

#include "format/text/escape.h"
#include "php/cleanup.h"
#include "php/recording/meter.h"
#include "php/recording/phpunit.h"
#include "php/runs/measurement.h"
#include "php/thread_state.h"

enum {
    MAX_FUNCTIONS = 128
};

/* A function of the tests' own. The engine keeps the name of its file to the end of the request. */
typedef struct {
    const zend_string *file;
    uint32_t first_line, last_line;
} test_function;

typedef enum {
    IN_NO_BODY,
    IN_BODY,
    IN_FIXTURE,
    IN_APPLICATION,
    IN_KERNEL,
} place;

typedef struct {
    bool has_run_any;
    const zend_execute_data *test; /* the frame around the one that is running, or NULL */
    int64_t pid;
    benchseg_text name;
    place place;
    const zend_execute_data *entry; /* the call that has led there from the body */
    bool has_made_requests;
    const zend_string *file; /* of its body, once that has begun */
    test_function functions[MAX_FUNCTIONS];
    size_t function_count;
} test_state;

static void destroy_state(void *state)
{
    benchseg_text_destroy(&((test_state *)state)->name);
}

BENCHSEG_THREAD_STATE(test_state, destroy_state)

static zend_class_entry *(*next_autoload)(zend_string *name, zend_string *lower_case_name);

/* A class is loaded for whichever test happens to need it first. */
static zend_class_entry *on_autoload(zend_string *name, zend_string *lower_case_name)
{
    zend_class_entry *volatile class = NULL;

    if (!this_thread()->test) {
        return next_autoload(name, lower_case_name);
    }
    benchseg_meter_suspend();
    BENCHSEG_ENSURE(class = next_autoload(name, lower_case_name), benchseg_meter_resume());
    return class;
}

void benchseg_tests_startup(void)
{
    thread_state_startup();
    next_autoload = zend_autoload;
    zend_autoload = on_autoload;
}

void benchseg_tests_shutdown(void)
{
    zend_autoload = zend_autoload == on_autoload ? next_autoload : zend_autoload;
    thread_state_shutdown();
}

bool benchseg_tests_end_request(void)
{
    test_state *self = this_thread();
    bool has_run_any = self->has_run_any;

    self->has_run_any = false;
    self->test = self->entry = NULL;
    self->place = IN_NO_BODY;
    return has_run_any;
}

/* An exit code does not tell this: PHPUnit 12 has the same for any error, and exit() has none. */
void benchseg_after_suite(zend_execute_data *call, zval *result)
{
    test_state *self = this_thread();
    bool has_broken_off = EG(exception) ? zend_is_unwind_exit(EG(exception)) : !result;

    if (has_broken_off && self->has_run_any && self->pid == benchseg_process_id()) {
        benchseg_spool_send(
            (benchseg_record){BENCHSEG_A_BREAK, .name = benchseg_text_string(&self->name)});
    }
}

static void reset_meter(const test_state *self)
{
    benchseg_meter_reset(benchseg_recording_has(BENCHSEG_TRACES) &&
                         benchseg_is_chosen(benchseg_text_string(&self->name)));
}

/* A test that another one runs is a part of that. */
void benchseg_on_test(zend_execute_data *call)
{
    test_state *self = this_thread();

    if (!self->test) {
        self->test = call;
        self->pid = benchseg_process_id();
        self->has_run_any = true;
        self->has_made_requests = false;
        self->file = NULL;
        self->function_count = 0;
        benchseg_name_test(&self->name, &call->This);
        benchseg_meter_reset(false);
    }
}

/* The command tells by these lines, and by the data set, whether a test has been edited. */
static void describe_source(benchseg_text *members, const test_state *self)
{
    const char *separator = "";

    benchseg_text_add(members, ",\"file\":");
    benchseg_escape_json(members, ZSTR_VAL(self->file), ZSTR_LEN(self->file));
    benchseg_text_add(members, ",\"lines\":[");
    for (const test_function *one = self->functions; one < self->functions + self->function_count;
         one++) {
        if (zend_string_equals(one->file, self->file)) {
            benchseg_text_format(members, "%s%" PRIu32 ",%" PRIu32, separator, one->first_line,
                                 one->last_line);
            separator = ",";
        }
    }
    benchseg_text_add(members, "]");
}

void benchseg_after_test(zend_execute_data *call, zval *result)
{
    test_state *self = this_thread();
    benchseg_measurement blank = {0};
    benchseg_text members = {0};

    if (call != self->test) {
        return;
    }
    self->test = NULL;
    if (self->pid != benchseg_process_id()) {
        return; /* the test has forked, and the parent tells of it */
    }
    benchseg_test_status status =
        result || EG(exception) ? benchseg_status_after(EG(exception)) : BENCHSEG_FAILED;

    benchseg_measurement_open(&blank, BENCHSEG_SEGMENT, NULL);
    benchseg_text_format(&members, ",\"status\":%d,\"data\":%" PRIu32, (int)status,
                         benchseg_size_of_data_set(&call->This));
    if (self->file) {
        describe_source(&members, self);
    }
    benchseg_meter_send((benchseg_record){BENCHSEG_A_TEST, benchseg_text_string(&self->name),
                                          .members = benchseg_text_string(&members)},
                        blank.run);
    benchseg_text_destroy(&members);
}

static bool is_of_running_test(const test_state *self, const zend_execute_data *call)
{
    return self->test && Z_OBJ(self->test->This) == Z_OBJ(call->This);
}

void benchseg_on_test_body(zend_execute_data *call)
{
    test_state *self = this_thread();

    if (is_of_running_test(self, call)) {
        self->place = IN_BODY;
        reset_meter(self);
    }
}

/* A fiber may have left the application without returning. */
void benchseg_after_test_body(zend_execute_data *call, zval *result)
{
    test_state *self = this_thread();

    if (is_of_running_test(self, call)) {
        benchseg_meter_stop();
        self->place = IN_NO_BODY;
        self->entry = NULL;
    }
}

void benchseg_on_test_code(zend_execute_data *call)
{
    test_state *self = this_thread();
    const zend_op_array *code = &call->func->op_array;

    /* Whether the application calls a closure or a stub of the test's is up to the application. */
    if (!self->test || self->place > IN_BODY || benchseg_meter_is_suspended()) {
        return;
    }
    self->file = !self->file && self->place == IN_BODY ? code->filename : self->file;
    for (size_t i = self->function_count; i-- > 0;) {
        if (self->functions[i].first_line == code->line_start &&
            self->functions[i].file == code->filename) {
            return;
        }
    }
    if (self->function_count < MAX_FUNCTIONS) {
        self->functions[self->function_count++] =
            (test_function){code->filename, code->line_start, code->line_end};
    }
}

static void enter(test_state *self, place where, const zend_execute_data *call)
{
    self->place = where;
    self->entry = call;
    if (where != IN_FIXTURE) {
        benchseg_meter_start(call);
    }
}

void benchseg_on_application_code(zend_execute_data *call)
{
    test_state *self = this_thread();

    if (self->place == IN_BODY && !self->has_made_requests && !benchseg_meter_is_suspended()) {
        enter(self, IN_APPLICATION, call);
    }
}

void benchseg_on_fixture(zend_execute_data *call)
{
    if (this_thread()->place == IN_BODY) {
        enter(this_thread(), IN_FIXTURE, call);
    }
}

void benchseg_on_kernel(zend_execute_data *call)
{
    test_state *self = this_thread();

    if (self->place != IN_BODY && self->place != IN_APPLICATION) {
        return;
    }
    if (!self->has_made_requests) {
        self->has_made_requests = true;
        reset_meter(self);
    }
    enter(self, IN_KERNEL, call);
}

void benchseg_on_rest_of_request(zend_execute_data *call)
{
    if (this_thread()->has_made_requests) {
        benchseg_on_kernel(call);
    }
}

void benchseg_after_entry(zend_execute_data *call, zval *result)
{
    test_state *self = this_thread();

    if (call == self->entry) {
        benchseg_meter_stop();
        self->place = IN_BODY;
        self->entry = NULL;
    }
}
