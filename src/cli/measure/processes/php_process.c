#include "cli/measure/processes/php_process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/measure/processes/php_launch.h"
#include "cli/measure/processes/turn_failure.h"
#include "cli/measure/processes/turn_reader.h"
#include "cli/support/fail.h"
#include "cli/support/secrets.h"
#include "cli/target/server.h"
#include "cli/target/shell_command.h"

static void release(void *resource)
{
    benchseg_php_process *php = resource;

    benchseg_process_kill(&php->process);
    benchseg_text_destroy(&php->inbox);
    close(php->sockets[BENCHSEG_OWN_END]);
    close(php->sockets[BENCHSEG_PHP_END]);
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
    fcntl(php->sockets[BENCHSEG_OWN_END], F_SETFD, FD_CLOEXEC);

    benchseg_launch launch = benchseg_php_launch(php, settings);

    php->process = benchseg_process_start(&launch);
    close(php->sockets[BENCHSEG_PHP_END]);
    php->sockets[BENCHSEG_PHP_END] = -1;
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
        benchseg_fail_for_time(php);
    }
    int status = php->process.status;
    if (status != 0 &&
        !(WIFEXITED(status) &&
          benchseg_code_set_has(&php->target->expectation.exit_codes, WEXITSTATUS(status)))) {
        benchseg_fail_for_ending(php);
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
    if (!benchseg_is_shutting_down(php)) {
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
    if (!send_all(php->sockets[BENCHSEG_OWN_END], &order, sizeof order)) {
        benchseg_fail_for_ending(php);
    }
    if (php->server_secret &&
        !benchseg_server_activate(&php->process, php->server_secret, php->orders.timeout_seconds)) {
        php->process.pid ? benchseg_fail_for_time(php) : benchseg_fail_for_ending(php);
    }
    php->server_secret = NULL;
}

void benchseg_php_process_receive(benchseg_php_process *php, benchseg_runs *turn)
{
    benchseg_receive_turn(php, turn);
    if (!php->is_paused && benchseg_own_run(turn)->kind == BENCHSEG_SHUTDOWN) {
        if (!benchseg_is_shutting_down(php)) {
            benchseg_fail_for_ending(php);
        }
        wait_for_exit(php);
    }
}

void benchseg_php_process_stop(benchseg_php_process *php)
{
    if (php->turns > 0 && php->turns < php->orders.requests) {
        benchseg_save_output(php); /* this request has turned out to be the last */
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
    int socket = php->sockets[BENCHSEG_OWN_END];
    benchseg_text text = {0};
    char answer[2];

    BENCHSEG_EACH (const char *, change, changes) {
        benchseg_text_append(&text, *change, strlen(*change) + 1);
    }
    benchseg_order order = {BENCHSEG_CHANGE_REQUEST, .bytes = (uint32_t)text.length};
    bool is_ready = !text.out_of_memory && send_all(socket, &order, sizeof order) &&
                    send_all(socket, text.bytes, text.length) &&
                    poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1,
                         BENCHSEG_SECONDS_TO_STOP * 1000) > 0 &&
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
