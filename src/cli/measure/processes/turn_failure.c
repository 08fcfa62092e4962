#include "cli/measure/processes/turn_failure.h"

#include <string.h>
#include <unistd.h>

#include "cli/support/excerpt.h"
#include "cli/support/fail.h"

benchseg_response benchseg_response_of(const benchseg_php_process *php)
{
    return benchseg_response_open(php->process.output_path, php->target->php.is_command_line);
}

const char *benchseg_save_output(const benchseg_php_process *php)
{
    const char *folder = php->target->output_folder;
    if (!folder) {
        return "";
    }
    benchseg_response response = benchseg_response_of(php);
    benchseg_response_save(&response, php->process.errors_path, folder);
    benchseg_response_close(&response);
    return benchseg_string("\nAll of its output is saved in %s.", folder);
}

_Noreturn void benchseg_fail_turn(const benchseg_php_process *php, const char *what)
{
    const char *turn = php->turns == 0 ? "PHP's startup"
                       : benchseg_is_shutting_down(php)
                           ? "PHP's shutdown"
                           : benchseg_string("request %zu", php->turns);
    benchseg_fail("%s: %s %s%s", php->target->title, turn, what, benchseg_save_output(php));
}

_Noreturn void benchseg_fail_turn_with_output(const benchseg_php_process *php, const char *what)
{
    benchseg_response response = benchseg_response_of(php);
    const char *words = benchseg_process_last_words_with(&php->process, response.body);
    bool hides_some = strstr(words, BENCHSEG_GAP) && !php->target->output_folder;

    benchseg_response_close(&response);
    benchseg_fail_turn(php,
                       benchseg_string("%s%s%s", what, words,
                                       hides_some ? "\n--save-output DIR keeps all of it." : ""));
}

_Noreturn void benchseg_fail_for_time(const benchseg_php_process *php)
{
    if (php->was_stopped) {
        benchseg_fail_turn_with_output(
            php, "did not stop when it was asked to. benchseg asks with SIGURG, so "
                 "the script must not handle or block that signal");
    }
    benchseg_fail_turn_with_output(
        php, benchseg_string("timed out after %g s; if it is slow and does not hang, "
                             "raise --timeout%s",
                             php->orders.timeout_seconds,
                             php->order.kind == BENCHSEG_PROFILE_REQUEST
                                 ? ", and if it never ends, give --duration"
                                 : ""));
}

_Noreturn void benchseg_fail_for_ending(benchseg_php_process *php)
{
    const char *ending = benchseg_process_wait(&php->process, php->orders.timeout_seconds)
                             ? benchseg_process_ending(&php->process)
                             : "closed its connection to benchseg";
    benchseg_fail_turn_with_output(php, benchseg_string("did not finish: PHP %s", ending));
}

void benchseg_check_input(const benchseg_php_process *php)
{
    if (php->target->input.is_decoy && lseek(php->input, 0, SEEK_CUR) > 0) {
        benchseg_fail_turn(
            php, "reads its standard input, but a pipe can be read only once, and the script is "
                 "repeated. Give --stdin FILE, or \"--stdin -\" for what is piped to benchseg.");
    }
}

_Noreturn void benchseg_fail_for_error(const benchseg_php_process *php, const char *error)
{
    benchseg_check_input(php);
    bool wants_command_line = !php->target->php.is_command_line &&
                              (strstr(error, "\"STD") || strstr(error, "argv") ||
                               strstr(benchseg_file_excerpt(php->process.errors_path), "$argv"));
    benchseg_fail_turn(
        php, benchseg_string("failed:\nPHP Fatal error: %s%s", error,
                             wants_command_line ? "\nA command-line script needs --cli." : ""));
}
