#include "cli/measure/processes/turn_reader.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "cli/measure/processes/request_check.h"
#include "cli/measure/processes/turn_failure.h"
#include "cli/storage/details_file.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/workspace.h"
#include "core/profile/ending.h"

enum {
    POLL_MS = 20,
    FATAL_EXIT_CODE = 255,
};

static void stop_if_due(benchseg_php_process *php, double *deadline)
{
    bool is_due = benchseg_workspace_was_interrupted() ||
                  (php->stops_at && benchseg_seconds_now() >= php->stops_at);

    if (is_due && php->turns > 0 && !php->was_stopped && php->process.pid) {
        kill(php->process.pid, BENCHSEG_STOP_SIGNAL);
        php->was_stopped = true;
        *deadline = fmin(*deadline, benchseg_seconds_now() + BENCHSEG_SECONDS_TO_STOP);
    }
}

static void receive_more(benchseg_php_process *php, double *deadline)
{
    char block[1 << 14];

    while (poll(&(struct pollfd){.fd = php->sockets[BENCHSEG_OWN_END], .events = POLLIN}, 1,
                POLL_MS) <= 0) {
        if (benchseg_process_wait(&php->process, 0)) {
            break; /* what it sent can still be read */
        }
        stop_if_due(php, deadline);
        if (benchseg_seconds_now() > *deadline) {
            benchseg_fail_for_time(php);
        }
    }
    benchseg_workspace_heed_signals();
    ssize_t got = recv(php->sockets[BENCHSEG_OWN_END], block, sizeof block, MSG_DONTWAIT);
    if (got <= 0) {
        benchseg_fail_for_ending(php);
    }
    benchseg_text_append(&php->inbox, block, (size_t)got);
    benchseg_need_memory(!php->inbox.out_of_memory);
}

static void take_error(benchseg_php_process *php, const char *error)
{
    bool is_limit = benchseg_starts_with(error, BENCHSEG_MEMORY_LIMIT_MESSAGE) ||
                    benchseg_starts_with(error, BENCHSEG_TIME_LIMIT_MESSAGE);

    if (benchseg_code_set_has(&php->target->expectation.exit_codes, FATAL_EXIT_CODE)) {
        return;
    }
    if (!is_limit || !php->orders.outlives_limits) {
        benchseg_fail_for_error(php, error);
    }
    php->limit_error = error;
}

/* What is no run goes into `beside`, for the run that ends the turn. */
static void take_line(benchseg_php_process *php, benchseg_bytes line, benchseg_runs *turn,
                      benchseg_measured_run *beside)
{
    bool is_refusal = *line.start == BENCHSEG_REFUSAL_MARK;
    bool is_error = *line.start == BENCHSEG_ERROR_MARK || is_refusal;
    bool is_operation = *line.start == BENCHSEG_OPERATION_MARK;
    bool is_observation = *line.start == BENCHSEG_OBSERVATION_MARK;
    size_t marks = is_error || is_operation || is_observation;
    benchseg_json *value =
        benchseg_json_parse_text((benchseg_bytes){line.start + marks, line.length - marks});
    const char *error = benchseg_json_string(value) ? benchseg_string("%s", value->string) : NULL;
    bool is_object = benchseg_json_is(value, BENCHSEG_JSON_OBJECT);
    benchseg_mapping object = benchseg_mapping_reader(value, "a line from PHP");

    if (is_object && is_operation) {
        benchseg_operation operation = {0};

        benchseg_map_operation(&object, &operation);
        BENCHSEG_APPEND(beside->operations, operation);
    } else if (is_object && is_observation) {
        benchseg_observation observation;

        benchseg_read_observation(&object, &observation);
        BENCHSEG_APPEND(beside->observations, observation);
    } else if (is_object) {
        benchseg_measured_run run = benchseg_blank_run();

        benchseg_map_logged_run(&object, &run);
        BENCHSEG_APPEND(*turn, run);
    }
    benchseg_free(value);
    if (!is_object && !(is_error && error)) {
        benchseg_fail_turn(php, "sent data that benchseg does not understand");
    }
    if (is_refusal) {
        benchseg_fail_turn(php, error);
    }
    if (error) {
        take_error(php, error);
    }
}

void benchseg_receive_turn(benchseg_php_process *php, benchseg_runs *turn)
{
    double deadline = benchseg_seconds_now() + php->orders.timeout_seconds;
    benchseg_measured_run beside = benchseg_blank_run();
    size_t start = 0;

    benchseg_text_truncate(&php->inbox, 0);
    php->is_paused = false;
    while (turn->count == 0 || benchseg_own_run(turn)->kind == BENCHSEG_SEGMENT) {
        const char *line = benchseg_text_string(&php->inbox) + start;
        const char *newline = memchr(line, '\n', php->inbox.length - start);

        if (newline && *line == BENCHSEG_PAUSE_MARK) {
            php->is_paused = true;
            return;
        }
        if (!newline) {
            receive_more(php, &deadline);
            continue;
        }
        if (*line == BENCHSEG_CODE_MARK) {
            beside.code_instructions = strtod(line + 1, NULL);
        } else {
            take_line(php, (benchseg_bytes){line, (size_t)(newline - line)}, turn, &beside);
        }
        start += (size_t)(newline - line) + 1;
    }
    benchseg_own_run(turn)->code_instructions = beside.code_instructions;
    benchseg_own_run(turn)->operations = beside.operations;
    benchseg_own_run(turn)->observations = beside.observations;
    if (turn->count > BENCHSEG_MAX_RUNS_IN_A_TURN) {
        benchseg_fail_turn(php,
                           benchseg_string("marked %d segments or more, which is too many to keep",
                                           BENCHSEG_MAX_RUNS_IN_A_TURN));
    }
    if (benchseg_own_run(turn)->kind != BENCHSEG_REQUEST) {
        return;
    }
    /* A request that was stopped has no exit code. With enough jobs, it stops itself. */
    bool is_whole = benchseg_own_run(turn)->exit_code != BENCHSEG_ABSENT;

    php->was_stopped |= !is_whole;
    if (is_whole && !php->limit_error) {
        benchseg_check_request(php, benchseg_own_run(turn));
    }
}
