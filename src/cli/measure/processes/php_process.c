#include "cli/measure/processes/php_process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/measure/processes/response.h"
#include "cli/storage/details_file.h"
#include "cli/storage/result_file.h"
#include "cli/support/excerpt.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"
#include "cli/target/server.h"
#include "cli/target/shell_command.h"
#include "core/profile/ending.h"
#include "format/counter_protocol.h"

#define DUMP_VARIABLE "BENCHMARK_DUMP_SEPARATE_PROFILES"

enum {
    OWN_END,
    PHP_END,
};

enum {
    POLL_MS = 20,
    SECONDS_TO_STOP = 12, /* more than PHP may take to record the request */
    FATAL_EXIT_CODE = 255,
    FIRST_REDIRECT = 300,
    ENDLESS_REQUESTS = 1 << 30,
};

static bool is_shutting_down(const benchseg_php_process *php)
{
    return php->turns > php->orders.requests;
}

static benchseg_response open_response(const benchseg_php_process *php)
{
    return benchseg_response_open(php->process.output_path, php->target->php.is_command_line);
}

/* Returns a further line for a message, or "". */
static const char *save_output(const benchseg_php_process *php)
{
    const char *folder = php->target->output_folder;
    if (!folder) {
        return "";
    }
    benchseg_response response = open_response(php);
    benchseg_response_save(&response, php->process.errors_path, folder);
    benchseg_response_close(&response);
    return benchseg_string("\nAll of its output is saved in %s.", folder);
}

_Noreturn static void fail_turn(const benchseg_php_process *php, const char *what)
{
    const char *turn = php->turns == 0         ? "PHP's startup"
                       : is_shutting_down(php) ? "PHP's shutdown"
                                               : benchseg_string("request %zu", php->turns);
    benchseg_fail("%s: %s %s%s", php->target->title, turn, what, save_output(php));
}

_Noreturn static void fail_with_output(const benchseg_php_process *php, const char *what)
{
    benchseg_response response = open_response(php);
    const char *words = benchseg_process_last_words_with(&php->process, response.body);
    bool hides_some = strstr(words, BENCHSEG_GAP) && !php->target->output_folder;

    benchseg_response_close(&response);
    fail_turn(php, benchseg_string("%s%s%s", what, words,
                                   hides_some ? "\n--save-output DIR keeps all of it." : ""));
}

_Noreturn static void fail_for_time(const benchseg_php_process *php)
{
    if (php->was_stopped) {
        fail_with_output(php, "did not stop when it was asked to. benchseg asks with SIGURG, so "
                              "the script must not handle or block that signal");
    }
    fail_with_output(php, benchseg_string("timed out after %g s; if it is slow and does not hang, "
                                          "raise --timeout%s",
                                          php->orders.timeout_seconds,
                                          php->order.kind == BENCHSEG_PROFILE_REQUEST
                                              ? ", and if it never ends, give --duration"
                                              : ""));
}

_Noreturn static void fail_for_ending(benchseg_php_process *php)
{
    const char *ending = benchseg_process_wait(&php->process, php->orders.timeout_seconds)
                             ? benchseg_process_ending(&php->process)
                             : "closed its connection to benchseg";
    fail_with_output(php, benchseg_string("did not finish: PHP %s", ending));
}

static void check_input(const benchseg_php_process *php)
{
    if (php->target->input.is_decoy && lseek(php->input, 0, SEEK_CUR) > 0) {
        fail_turn(php,
                  "reads its standard input, but a pipe can be read only once, and the script is "
                  "repeated. Give --stdin FILE, or \"--stdin -\" for what is piped to benchseg.");
    }
}

_Noreturn static void fail_for_error(const benchseg_php_process *php, const char *error)
{
    check_input(php);
    bool wants_command_line = !php->target->php.is_command_line &&
                              (strstr(error, "\"STD") || strstr(error, "argv") ||
                               strstr(benchseg_file_excerpt(php->process.errors_path), "$argv"));
    fail_turn(php,
              benchseg_string("failed:\nPHP Fatal error: %s%s", error,
                              wants_command_line ? "\nA command-line script needs --cli." : ""));
}

static void stop_if_due(benchseg_php_process *php, double *deadline)
{
    bool is_due = benchseg_workspace_was_interrupted() ||
                  (php->stops_at && benchseg_seconds_now() >= php->stops_at);

    if (is_due && php->turns > 0 && !php->was_stopped && php->process.pid) {
        kill(php->process.pid, BENCHSEG_STOP_SIGNAL);
        php->was_stopped = true;
        *deadline = fmin(*deadline, benchseg_seconds_now() + SECONDS_TO_STOP);
    }
}

static void receive_more(benchseg_php_process *php, double *deadline)
{
    char block[1 << 14];

    while (poll(&(struct pollfd){.fd = php->sockets[OWN_END], .events = POLLIN}, 1, POLL_MS) <= 0) {
        if (benchseg_process_wait(&php->process, 0)) {
            break; /* what it sent can still be read */
        }
        stop_if_due(php, deadline);
        if (benchseg_seconds_now() > *deadline) {
            fail_for_time(php);
        }
    }
    benchseg_workspace_heed_signals();
    ssize_t got = recv(php->sockets[OWN_END], block, sizeof block, MSG_DONTWAIT);
    if (got <= 0) {
        fail_for_ending(php);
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
        fail_for_error(php, error);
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
        fail_turn(php, "sent data that benchseg does not understand");
    }
    if (is_refusal) {
        fail_turn(php, error);
    }
    if (error) {
        take_error(php, error);
    }
}

static void check_codes(const benchseg_php_process *php, benchseg_measured_run *run)
{
    const benchseg_expectation *expected = &php->target->expectation;
    int64_t exit_code = run->exit_code & 0xff; /* as a shell sees it */
    bool accepts_status = benchseg_code_set_has(&expected->statuses, run->http_status);
    bool accepts_exit_code = benchseg_code_set_has(&expected->exit_codes, exit_code);

    if (run->http_status >= BENCHSEG_FIRST_SERVER_ERROR && !accepts_status) {
        fail_with_output(php, benchseg_string("failed with HTTP status %" PRId64 " (if it is "
                                              "meant to, give --accept-status %" PRId64 ")",
                                              run->http_status, run->http_status));
    }
    if (expected->needs_success && run->http_status >= FIRST_REDIRECT && !accepts_status) {
        fail_with_output(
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
        fail_with_output(php, benchseg_string("failed with exit code %" PRId64 " (if it is meant "
                                              "to, give --accept-exit-code %" PRId64 ")",
                                              exit_code, exit_code));
    }
    run->accepted = accepts_status || accepts_exit_code;
}

/* Returns the first expected text that it lacks, or NULL. */
static const char *read_response(const benchseg_php_process *php, benchseg_measured_run *run)
{
    benchseg_response response = open_response(php);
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

static void check_request(const benchseg_php_process *php, benchseg_measured_run *run)
{
    const char *missing = read_response(php, run);

    benchseg_workspace_need_room();
    check_input(php);
    check_codes(php, run);
    if (missing) {
        const char *where =
            run->redirect ? benchseg_string(", and redirects to %s", run->redirect) : "";
        fail_with_output(php, benchseg_string("lacks the expected text \"%s\"%s", missing, where));
    }
    if (php->turns == php->orders.requests) {
        save_output(php);
    }
}

static void receive_turn(benchseg_php_process *php, benchseg_runs *turn)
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
        fail_turn(php, benchseg_string("marked %d segments or more, which is too many to keep",
                                       BENCHSEG_MAX_RUNS_IN_A_TURN));
    }
    if (benchseg_own_run(turn)->kind != BENCHSEG_REQUEST) {
        return;
    }
    /* A request that was stopped has no exit code. With enough jobs, it stops itself. */
    bool is_whole = benchseg_own_run(turn)->exit_code != BENCHSEG_ABSENT;

    php->was_stopped |= !is_whole;
    if (is_whole && !php->limit_error) {
        check_request(php, benchseg_own_run(turn));
    }
}

/* In the name of Valgrind's file, "%" starts a placeholder. */
static const char *with_percent_doubled(const char *path)
{
    benchseg_text text = {0};
    for (; *path; path++) {
        benchseg_text_format(&text, *path == '%' ? "%%%c" : "%c", *path);
    }
    return benchseg_keep_text(&text);
}

static void put_under_valgrind(benchseg_php_process *php, benchseg_launch *launch)
{
    benchseg_launch tool = benchseg_launch_copy(php->target->tool.launch);
    const char *folder = benchseg_workspace_path("counts");

    benchseg_make_folder(folder);
    BENCHSEG_LIST_ADD(&tool.command, "--quiet", "--vgdb=no");
    if (php->orders.variant == BENCHSEG_UNDER_CALLGRIND) {
        php->dump_folder = folder;
        BENCHSEG_LIST_ADD(
            &tool.command, "--combine-dumps=no", "--separate-threads=no",
            php->orders.skips_startup ? "--instr-atstart=no" : "--instr-atstart=yes",
            benchseg_string("--callgrind-out-file=%s/%%p", with_percent_doubled(folder)));
        benchseg_list_add(&tool.environment, DUMP_VARIABLE "=1");
    } else {
        benchseg_list_add(&tool.command,
                          benchseg_string(BENCHSEG_COUNTER_FOLDER_OPTION "=%s", folder));
    }
    benchseg_list_extend(&tool.command, launch->command);
    launch->command = tool.command;
    benchseg_list_extend(&launch->environment, tool.environment);
}

static void release(void *resource)
{
    benchseg_php_process *php = resource;

    benchseg_process_kill(&php->process);
    benchseg_text_destroy(&php->inbox);
    close(php->sockets[OWN_END]);
    close(php->sockets[PHP_END]);
    if (php->input > 0) {
        close(php->input);
    }
}

void benchseg_php_process_start(benchseg_php_process *php, const benchseg_target *target,
                                benchseg_process_orders orders, benchseg_list settings)
{
    const char *input_path = target->input.path;

    *php = (benchseg_php_process){.target = target, .orders = orders, .sockets = {-1, -1}};
    benchseg_guard(release, php);
    php->input = input_path ? open(input_path, O_RDONLY | O_CLOEXEC) : 0;
    if (php->input < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, php->sockets) != 0) {
        benchseg_fail("cannot prepare for PHP: %s", strerror(errno));
    }
    fcntl(php->sockets[OWN_END], F_SETFD, FD_CLOEXEC);

    settings = benchseg_list_copy(settings);
    BENCHSEG_LIST_ADD(&settings, "benchseg.dump_segments=1",
                      benchseg_string("benchseg.driver_fd=%d", php->sockets[PHP_END]));
    size_t requests = orders.is_reused ? ENDLESS_REQUESTS : orders.requests;
    benchseg_launch launch = benchseg_target_launch(target, settings, orders.warmup, requests);

    php->server_secret = target->php.is_server ? benchseg_server_prepare(&launch, requests) : NULL;
    launch.input = php->input;
    benchseg_list_add(&launch.environment,
                      orders.is_reused ? BENCHSEG_REUSE_VARIABLE "=1" : BENCHSEG_REUSE_VARIABLE);
    BENCHSEG_LIST_ADD(&launch.environment, DUMP_VARIABLE,
                      orders.variant == BENCHSEG_INSPECTED ? BENCHSEG_INSPECTION_VARIABLE "=1"
                                                           : BENCHSEG_INSPECTION_VARIABLE);
    if (target->tool.launch.command.count > 0) {
        put_under_valgrind(php, &launch);
    }
    php->process = benchseg_process_start(&launch);
    close(php->sockets[PHP_END]);
    php->sockets[PHP_END] = -1;
}

/* Leaves a file to the coming turn, and says whether the last one had written to it. */
static const char *take_text(const char *path, bool wanted)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0) {
        return NULL;
    }
    const char *text = wanted ? benchseg_without_secrets(benchseg_file_excerpt(path)) : NULL;

    /* After truncate(), ext4 would write the next output to the disk as soon as it is read. */
    return close(open(path, O_WRONLY | O_TRUNC | O_CLOEXEC)) == 0 ? text : NULL;
}

static void wait_for_exit(benchseg_php_process *php)
{
    if (!benchseg_process_wait(&php->process, php->orders.timeout_seconds)) {
        fail_for_time(php);
    }
    int status = php->process.status;
    if (status != 0 &&
        !(WIFEXITED(status) &&
          benchseg_code_set_has(&php->target->expectation.exit_codes, WEXITSTATUS(status)))) {
        fail_for_ending(php);
    }
}

static void prepare_request(benchseg_php_process *php)
{
    bool wants_notice =
        php->turns > (php->orders.warms_in_company ? php->orders.warmup : 0) && !php->first_notice;
    const char *notice = take_text(php->process.errors_path, wants_notice);

    php->first_notice = wants_notice ? notice : php->first_notice;
    take_text(php->process.output_path, false);
    if (php->input) {
        lseek(php->input, 0, SEEK_SET); /* PHP shares this offset, and never rewinds it */
    }
    php->turns++;
    if (!is_shutting_down(php)) {
        benchseg_run_prepare(php->target->prepare, php->target->script, php->target->place);
    }
}

static bool send_all(int socket, const void *bytes, size_t length)
{
    return send(socket, bytes, length, MSG_NOSIGNAL) == (ssize_t)length;
}

void benchseg_php_process_order(benchseg_php_process *php, benchseg_order order)
{
    if (!php->is_paused) {
        prepare_request(php);
    }
    php->order = order;
    if (!send_all(php->sockets[OWN_END], &order, sizeof order)) {
        fail_for_ending(php);
    }
    if (php->server_secret &&
        !benchseg_server_activate(&php->process, php->server_secret, php->orders.timeout_seconds)) {
        php->process.pid ? fail_for_time(php) : fail_for_ending(php);
    }
    php->server_secret = NULL;
}

void benchseg_php_process_receive(benchseg_php_process *php, benchseg_runs *turn)
{
    receive_turn(php, turn);
    if (!php->is_paused && benchseg_own_run(turn)->kind == BENCHSEG_SHUTDOWN) {
        if (!is_shutting_down(php)) {
            fail_for_ending(php);
        }
        wait_for_exit(php);
    }
}

void benchseg_php_process_stop(benchseg_php_process *php)
{
    if (php->turns > 0 && php->turns < php->orders.requests) {
        save_output(php); /* this request has turned out to be the last */
    }
    benchseg_unguard(php);
    release(php);
}

void benchseg_php_process_set_aside(benchseg_php_process *php)
{
    benchseg_unguard(php);
}

bool benchseg_php_process_take_up(benchseg_php_process *php, const benchseg_target *target,
                                  benchseg_process_orders orders)
{
    benchseg_list changes = benchseg_request_changes(php->target->request, target->request);
    int socket = php->sockets[OWN_END];
    benchseg_text text = {0};
    char answer[2];

    BENCHSEG_EACH (const char *, change, changes) {
        benchseg_text_append(&text, *change, strlen(*change) + 1);
    }
    benchseg_order order = {BENCHSEG_CHANGE_REQUEST, .bytes = (uint32_t)text.length};
    bool is_ready =
        !text.out_of_memory && send_all(socket, &order, sizeof order) &&
        send_all(socket, text.bytes, text.length) &&
        poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, SECONDS_TO_STOP * 1000) > 0 &&
        recv(socket, answer, sizeof answer, MSG_WAITALL) == sizeof answer;

    benchseg_text_destroy(&text);
    benchseg_guard(release, php);
    php->target = target;
    php->orders = orders;
    php->turns = 0;
    php->first_notice = NULL;
    if (!is_ready) {
        benchseg_php_process_stop(php);
    }
    return is_ready;
}

benchseg_runs benchseg_php_process_serve_once(benchseg_php_process *php,
                                              const benchseg_target *target, double timeout_seconds)
{
    benchseg_process_orders orders = {.requests = 1, .timeout_seconds = timeout_seconds};
    benchseg_runs turn = {0};

    benchseg_php_process_start(php, target, orders, (benchseg_list){0});
    benchseg_php_process_receive(php, &turn);
    turn.count = 0;
    benchseg_php_process_order(php, (benchseg_order){.kind = BENCHSEG_GO});
    benchseg_php_process_receive(php, &turn);
    return turn;
}
