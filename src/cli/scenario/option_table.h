/* The table of options, from which come the parsing of a command line, --help, and the keys of
 * benchseg.json. */
#ifndef BENCHSEG_CLI_SCENARIO_OPTION_TABLE_H
#define BENCHSEG_CLI_SCENARIO_OPTION_TABLE_H

#include "cli/scenario/options.h"

/* Each is one bit. */
typedef enum {
    BENCHSEG_RUN = 1,
    BENCHSEG_COMPARE = 2,
    BENCHSEG_PROFILE = 4,
    BENCHSEG_REPORT = 8,
    BENCHSEG_INIT = 16,
    BENCHSEG_CHECK = 32,
    BENCHSEG_BISECT = 64,
    BENCHSEG_HISTORY = 128,
    BENCHSEG_BENCH = 256,
    BENCHSEG_RECORD = 512,
} benchseg_command_id;

enum {
    BENCHSEG_VIEWING = BENCHSEG_PROFILE | BENCHSEG_REPORT,
    BENCHSEG_OF_A_PROJECT = BENCHSEG_CHECK | BENCHSEG_BISECT | BENCHSEG_HISTORY,
    BENCHSEG_ANY_COMMAND = -1,
};

typedef enum {
    BENCHSEG_SWITCH_OPTION,  /* a bool */
    BENCHSEG_METHOD_OPTION,  /* a switch that chooses the method with this option */
    BENCHSEG_TEXT_OPTION,    /* a string */
    BENCHSEG_CHOICE_OPTION,  /* one of the words in the placeholder */
    BENCHSEG_LIST_OPTION,    /* a benchseg_list */
    BENCHSEG_DEFINE_OPTION,  /* a list of NAME=VALUE */
    BENCHSEG_COUNT_OPTION,   /* a size_t */
    BENCHSEG_INTEGER_OPTION, /* an int64_t, absent unless it is given */
    BENCHSEG_INTEGER_OR_AUTO_OPTION,
    BENCHSEG_NUMBER_OPTION, /* a double */
    BENCHSEG_SIZES_OPTION,
    BENCHSEG_THRESHOLD_OPTION,
} benchseg_option_kind;

typedef struct {
    const char *name;
    char letter;
    int commands; /* the ids of those that take it */
    benchseg_option_kind kind;
    size_t offset; /* in benchseg_options */
    const char *placeholder;
    const char *help;
    double low, high;
} benchseg_option;

typedef BENCHSEG_VECTOR(const benchseg_option) benchseg_option_rows;

/* In the order of --help. An option may have a row for each of several commands. */
extern const benchseg_option_rows benchseg_option_table;

/* Returns the first row of that name that is for any of the commands, or NULL. */
const benchseg_option *benchseg_option_named(const char *name, int commands);

/* This says whether a scenario of benchseg.json may have the option as a key. */
bool benchseg_option_is_key(const benchseg_option *option);

#endif
