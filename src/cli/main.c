#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/scenario/option_help.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"
#include "core/util/array.h"
#include "core/util/version.h"

static const benchseg_command *const commands[] = {
    &benchseg_record_command, &benchseg_init_command,    &benchseg_check_command,
    &benchseg_bisect_command, &benchseg_history_command, &benchseg_bench_command,
    &benchseg_run_command,    &benchseg_compare_command, &benchseg_profile_command,
    &benchseg_report_command,
};

static void print_overview(FILE *out)
{
    fputs("Usage: benchseg COMMAND [OPTION]...\n\n"
          "Tells what a PHP request costs, whether a change made it worse, and which function is "
          "to blame.\n\nCommands:\n",
          out);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(commands); i++) {
        fprintf(out, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\nExamples:\n", out);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(commands); i++) {
        const char *examples = commands[i]->examples;
        fprintf(out, "%.*s\n", (int)strcspn(examples, "\n"), examples);
    }
    fputs("\n\"benchseg COMMAND --help\" lists a command's options.\nThe exit code is 1 if a check "
          "fails, and 2 for wrong usage or a failed measurement.\n",
          out);
}

/* Whoever started the command may have left it unable to start others properly. */
static void undo_inheritance(void)
{
    signal(SIGCHLD, SIG_DFL);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

/* With a handler, a write past "ulimit -f" fails with a message. Unlike SIG_IGN, it is not passed
 * on to PHP. */
static void on_file_too_large(int number)
{
    (void)number;
}

typedef struct {
    int count;
    char **arguments;
    benchseg_exit_code exit_code;
} invocation;

static const benchseg_command *command_named(const char *name)
{
    benchseg_list names = {0};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
        benchseg_list_add(&names, commands[i]->name);
    }
    const char *suggestion = benchseg_suggestion(name, names);

    benchseg_fail("\"%s\" is not a command%s", name,
                  *suggestion ? suggestion : "; see \"benchseg --help\"");
}

static void execute(void *context)
{
    invocation *call = context;
    const benchseg_command *command = command_named(call->arguments[1]);
    benchseg_options options = benchseg_options_parse(command->id, call->count, call->arguments);

    for (char **variable = environ; *variable; variable++) {
        benchseg_hide_named_secret(*variable);
    }
    if (options.help) {
        printf("Usage: %s\n\n%s.\n%s\nExamples:\n%s%s", command->usage, command->summary,
               benchseg_common_options_help(command->id, command->common_options),
               command->examples,
               benchseg_other_options_help(command->id, command->common_options));
    } else {
        call->exit_code = command->execute(&options);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return BENCHSEG_EXIT_FAILED;
    }
    const char *word = argv[1];
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help")) {
        print_overview(stdout);
        return BENCHSEG_EXIT_FINE;
    }
    if (!strcmp(word, "--version")) {
        puts("benchseg " BENCHSEG_VERSION);
        return BENCHSEG_EXIT_FINE;
    }
    undo_inheritance();
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = on_file_too_large}, NULL);

    invocation call = {argc, argv, BENCHSEG_EXIT_FINE};
    const char *failure = benchseg_attempt(execute, &call);
    if (failure) {
        benchseg_notice("%s", benchseg_workspace_explain(failure));
    }
    benchseg_workspace_close();
    return failure ? BENCHSEG_EXIT_FAILED : (int)call.exit_code;
}
