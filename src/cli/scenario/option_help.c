#include "cli/scenario/option_help.h"

#include <string.h>

#include "core/util/array.h"
#include "format/text/grid.h"

enum {
    LONGEST_PLACEHOLDER = 24, /* a longer choice of words ends the description instead */
    COUNTING = BENCHSEG_RUN | BENCHSEG_COMPARE | BENCHSEG_BENCH,
};

// clang-format off
/* The headings of --help, each by the option that comes first under it. */
static const char *const sections[][2] = {
    {"time",        "How much to measure"},
    {"against",     "Checkouts"},
    {"cpu",         "What to measure"},
    {"php",         "Which PHP to run"},
    {"url",         "The request"},
    {"expect-text", "What the script must answer"},
    {"threshold",   "The verdict"},
    {"event",       "What to show"},
    {"format",      "Output"},
};

/* What someone probably wants who gives these commands an option that they do not take. */
static const struct {
    const char *name;
    int commands;
    const char *advice;
} guesses[] = {
    {"memory",      COUNTING,         "the report has the peak memory, and \"benchseg profile --allocations\" shows what holds it"},
    {"memory",      BENCHSEG_REPORT,  "--event memory shows the memory, if the profile has it"},
    {"allocations", COUNTING,         "--counts counts them, and \"benchseg profile --allocations\" shows who makes them"},
    {"allocations", BENCHSEG_REPORT,  "--event allocations shows them, if the profile has them"},
    {"event",       BENCHSEG_RUN,     "--events counts perf events"},
    {"event",       BENCHSEG_OF_A_PROJECT,     "--metric chooses what is judged"},
    {"events",      BENCHSEG_PROFILE, "--sample --event NAME samples on a perf event"},
    {"events",      BENCHSEG_REPORT,  "--event chooses the cost to show"},
    {"metric",      BENCHSEG_PROFILE, "--event chooses the cost to show"},
    {"metric",      BENCHSEG_RUN,     "--counts, --instructions and --events measure more, and --json saves every metric"},
    {"lines",       ~(BENCHSEG_VIEWING | BENCHSEG_INIT), "--limit shows more rows, and \"benchseg profile --lines\" the lines of source"},
    {"jobs",        BENCHSEG_PROFILE, "with --segments, --runs is the number of jobs"},
    {"profile",     BENCHSEG_RUN,     "\"benchseg profile\" shows the functions"},
    {"check",       BENCHSEG_CHECK,   "it always exits with 1 if a scenario fails"},
};

static const char *const misreadings[][2] = {
    {"jobs",  "it limits how much runs at once, and with --segments, --runs is the number of jobs"},
    {"lines", "--limit is the number of rows"},
};
// clang-format on

static const char *section_starting_at(const benchseg_option *option)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(sections); i++) {
        if (option == benchseg_option_named(sections[i][0], BENCHSEG_ANY_COMMAND)) {
            return sections[i][1];
        }
    }
    return NULL;
}

static void add_row(benchseg_grid *grid, const benchseg_option *option)
{
    const char *letter = option->letter ? benchseg_string("-%c,", option->letter) : "";
    const char *value = option->placeholder ? option->placeholder : "";
    bool is_long = strlen(value) > LONGEST_PLACEHOLDER;

    benchseg_grid_add(
        grid, benchseg_string("%3s --%s %s", letter, option->name, is_long ? "WORD" : value));
    benchseg_grid_add(grid, is_long ? benchseg_string("%s %s", option->help, value) : option->help);
}

/* This empties the grid. */
static void write_section(benchseg_text *out, const char *heading, benchseg_grid *grid)
{
    if (grid->cells.length > 0) {
        benchseg_text_format(out, "\n%s:\n", heading);
        benchseg_grid_write(grid, out, "  ");
    }
    benchseg_grid_destroy(grid);
    *grid = (benchseg_grid){.alignment = "ll"};
}

const char *benchseg_common_options_help(benchseg_command_id command, const char *names)
{
    benchseg_list common = benchseg_split(names, " ");
    benchseg_grid grid = {.alignment = "ll"};
    benchseg_text text = {0};

    BENCHSEG_EACH (const char *, name, common) {
        add_row(&grid, benchseg_option_named(*name, (int)command));
    }
    write_section(&text, "Common options", &grid);
    return benchseg_keep_text(&text);
}

const char *benchseg_other_options_help(benchseg_command_id command, const char *names)
{
    benchseg_list common = benchseg_split(names, " ");
    benchseg_grid grid = {.alignment = "ll"};
    benchseg_text text = {0};
    const char *heading = NULL;

    BENCHSEG_EACH (const benchseg_option, option, benchseg_option_table) {
        if (section_starting_at(option)) {
            write_section(&text, heading, &grid);
            heading = section_starting_at(option);
        }
        if (option->commands & command && !benchseg_list_has(common, option->name)) {
            add_row(&grid, option);
        }
    }
    write_section(&text, heading, &grid);
    return benchseg_keep_text(&text);
}

const char *benchseg_advice_for_missing(benchseg_command_id command, const char *word)
{
    const char *name = word + strspn(word, "-");
    const benchseg_option *of_run = benchseg_option_named(name, BENCHSEG_RUN);
    benchseg_list taken = {0};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(guesses); i++) {
        if (guesses[i].commands & command && strcmp(guesses[i].name, name) == 0) {
            return benchseg_string("; %s", guesses[i].advice);
        }
    }
    if (command & BENCHSEG_OF_A_PROJECT && of_run && benchseg_option_is_key(of_run)) {
        return benchseg_string("; give it as the key \"%s\" in benchseg.json",
                               benchseg_replace(name, "-", "_"));
    }
    BENCHSEG_EACH (const benchseg_option, option, benchseg_option_table) {
        if (option->commands & command) {
            benchseg_list_add(&taken, option->name);
        }
    }
    bool is_slip = !benchseg_option_named(name, BENCHSEG_ANY_COMMAND);
    const char *suggestion = is_slip ? benchseg_suggestion(name, taken) : "";

    return *suggestion ? benchseg_replace(suggestion, " \"", " \"--")
                       : "; --help lists its options";
}

const char *benchseg_advice_for_misread(const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(misreadings); i++) {
        if (strcmp(misreadings[i][0], name) == 0) {
            return benchseg_string("; %s", misreadings[i][1]);
        }
    }
    return "";
}
