#include "cli/commands/commands.h"

#include <string.h>

#include "cli/measure/recording/recorded_command.h"
#include "cli/support/fail.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"
#include "cli/views/recording_view.h"

static void print_request(const benchseg_recorded *request)
{
    fputs(benchseg_describe_request(request), stderr);
}

enum {
    TITLE_BYTES = 120
};

/* As in "KEY=value", "--password=value" or "--password value". */
static void hide_secrets_among(benchseg_list words)
{
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool takes_next = *word == '-' && !strchr(word, '=') && i + 1 < words.count;

        benchseg_hide_named_secret(takes_next ? benchseg_string("%s=%s", word, words.items[i + 1])
                                              : word);
    }
}

/* An argument may be a password, or a whole script. */
static const char *title_of(benchseg_list words)
{
    benchseg_text title = {0};
    const char *whole = benchseg_list_join(words, " ");

    hide_secrets_among(words);
    hide_secrets_among(benchseg_split(whole, " \t\n"));
    whole = benchseg_without_secrets(whole);
    benchseg_text_abridge(&title, whole, strlen(whole), TITLE_BYTES / 2, TITLE_BYTES / 2);
    return benchseg_keep_text(&title);
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    benchseg_list words = benchseg_list_copy(options->operands);
    const benchseg_outputs *outputs = &options->outputs;
    bool traces = options->profiles || benchseg_outputs_have(outputs, BENCHSEG_LIST_OF("html"));
    benchseg_recorded_command command;

    benchseg_list_extend(&words, options->target.arguments);
    if (words.count == 0) {
        benchseg_fail("record takes a command, as in \"benchseg record -- vendor/bin/phpunit\"");
    }
    benchseg_check_ignored(options->ignored);
    benchseg_outputs_check(outputs, words);
    benchseg_recording_order order = {
        title_of(words),
        {.command = words,
         .has_terminal = true,
         .keeps_output_free = benchseg_takes_standard_output(outputs)},
        benchseg_php_to_record(options, words.items[0]),
        BENCHSEG_SENDS_SERVER_TIMING | (traces ? BENCHSEG_TRACES : 0),
        .reading = {options->ignored, .on_request = print_request}};
    const char *program = words.items[0];

    if (!(words.items[0] = benchseg_find_program(program))) {
        benchseg_fail("cannot find the program %s", program);
    }
    benchseg_workspace_spare_interrupt(BENCHSEG_SPARES_TERMINATION_TOO);
    benchseg_record_commands(&order, 1, &command);
    benchseg_recording *recording = command.recording;

    if (recording->items.count == 0) {
        benchseg_fail("nothing was recorded: the command served no request, and ran no PHP to its "
                      "end\nA PHP is not recorded if it has the option -n, or runs in a container "
                      "or under sudo.");
    }
    benchseg_workspace_close();
    fputs("\n", stderr);
    benchseg_outputs_deliver(outputs, &benchseg_recording_view, recording);
    return benchseg_workspace_was_interrupted()      ? BENCHSEG_EXIT_FINE
           : recording->exit_code == BENCHSEG_ABSENT ? BENCHSEG_EXIT_FAILED
                                                     : (benchseg_exit_code)recording->exit_code;
}

const benchseg_command benchseg_record_command = {
    .id = BENCHSEG_RECORD,
    .name = "record",
    .summary = "Run a command, and show what each of its tests and requests costs",
    .usage = "benchseg record [OPTION]... -- COMMAND...",
    .common_options = "html json limit ignore",
    .examples = "  benchseg record -- vendor/bin/phpunit\n"
                "  benchseg record --html site.html -- php artisan serve\n"
                "  benchseg record --json before.json -- php -S 127.0.0.1:8000 -t public\n"
                "  benchseg record -- php-fpm -F\n",
    .execute = execute,
};
