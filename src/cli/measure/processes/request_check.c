#include "cli/measure/processes/request_check.h"

#include <inttypes.h>
#include <string.h>

#include "cli/measure/processes/turn_failure.h"
#include "cli/support/workspace.h"

enum {
    FIRST_REDIRECT = 300,
};

static void check_codes(const benchseg_php_process *php, benchseg_measured_run *run)
{
    const benchseg_expectation *expected = &php->target->expectation;
    int64_t exit_code = run->exit_code & 0xff; /* as a shell sees it */
    bool accepts_status = benchseg_code_set_has(&expected->statuses, run->http_status);
    bool accepts_exit_code = benchseg_code_set_has(&expected->exit_codes, exit_code);

    if (run->http_status >= BENCHSEG_FIRST_SERVER_ERROR && !accepts_status) {
        benchseg_fail_turn_with_output(
            php, benchseg_string("failed with HTTP status %" PRId64 " (if it is "
                                 "meant to, give --accept-status %" PRId64 ")",
                                 run->http_status, run->http_status));
    }
    if (expected->needs_success && run->http_status >= FIRST_REDIRECT && !accepts_status) {
        benchseg_fail_turn_with_output(
            php,
            benchseg_string(
                "answered with HTTP status %" PRId64
                "%s, and not with 2xx\nIf the page needs a login, make that in \"before\", and "
                "check its password. If this answer is the one to measure, give "
                "\"accept_status\": %" PRId64 ".",
                run->http_status, run->redirect ? benchseg_string(" (to %s)", run->redirect) : "",
                run->http_status));
    }
    if (run->exit_code != 0 && !accepts_exit_code) {
        benchseg_fail_turn_with_output(
            php, benchseg_string("failed with exit code %" PRId64 " (if it is meant "
                                 "to, give --accept-exit-code %" PRId64 ")",
                                 exit_code, exit_code));
    }
    run->accepted = accepts_status || accepts_exit_code;
}

/* Returns the first expected text that it lacks, or NULL. */
static const char *read_response(const benchseg_php_process *php, benchseg_measured_run *run)
{
    benchseg_response response = benchseg_response_of(php);
    const char *missing = NULL;

    run->redirect = benchseg_response_location(&response);
    if (php->target->label) {
        run->label = (benchseg_bytes){php->target->label, strlen(php->target->label)};
    }
    run->figures[BENCHSEG_OUTPUT_BYTES] = (double)response.body.length;
    BENCHSEG_EACH (const char *, text, php->target->expectation.texts) {
        missing = missing || benchseg_response_has(&response, *text) ? missing : *text;
    }
    benchseg_response_close(&response);
    return missing;
}

void benchseg_check_request(const benchseg_php_process *php, benchseg_measured_run *run)
{
    const char *missing = read_response(php, run);

    benchseg_workspace_need_room();
    benchseg_check_input(php);
    check_codes(php, run);
    if (missing) {
        const char *where =
            run->redirect ? benchseg_string(", and redirects to %s", run->redirect) : "";
        benchseg_fail_turn_with_output(
            php, benchseg_string("lacks the expected text \"%s\"%s", missing, where));
    }
    if (php->turns == php->orders.requests) {
        benchseg_save_output(php);
    }
}
