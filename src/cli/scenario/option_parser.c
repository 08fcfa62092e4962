#include "cli/scenario/option_parser.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/scenario/option_help.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/variables.h"

enum {
    OPERAND = 1,
    FIRST_LONG_CODE = 256,
};

#define AT(member) offsetof(benchseg_options, member)

static double parse_number(const benchseg_option *spec, const char *text)
{
    char *end;
    double value = strtod(text, &end);
    bool is_whole = spec->kind != BENCHSEG_NUMBER_OPTION && spec->kind != BENCHSEG_THRESHOLD_OPTION;

    end += *end == '%' && benchseg_ends_with(spec->placeholder, "PERCENT");
    if (end == text || *end || !(value >= spec->low && value <= spec->high) ||
        (is_whole && value != floor(value))) {
        benchseg_fail("--%s must be %sa %snumber from %g to %g, not \"%s\"%s", spec->name,
                      spec->kind == BENCHSEG_INTEGER_OR_AUTO_OPTION ? "auto or " : "",
                      is_whole ? "whole " : "", spec->low, spec->high, text,
                      benchseg_advice_for_misread(spec->name));
    }
    return value;
}

static benchseg_threshold parse_threshold(const benchseg_option *spec, const char *text)
{
    const char *sign = strrchr(text, '=');
    const char *metric = sign && !benchseg_starts_with(text, BENCHSEG_ALL_METRICS "=")
                             ? benchseg_intern(text, (size_t)(sign - text))
                             : NULL;

    if (metric && !benchseg_is_metric(metric)) {
        benchseg_fail("--threshold: \"%s\" is not a metric%s", metric,
                      benchseg_suggestion(metric, benchseg_metric_list()));
    }
    return (benchseg_threshold){metric, parse_number(spec, sign ? sign + 1 : text)};
}

static void choose_method(benchseg_method *chosen, const benchseg_method_info *method)
{
    const char *earlier = benchseg_method_of(*chosen)->option;

    if (earlier && *chosen != method->id) {
        benchseg_fail(
            "--%s cannot be combined with --%s, as one would count the work of the other; "
            "give one of them",
            earlier, method->option);
    }
    *chosen = method->id;
}

static void store(benchseg_options *options, const benchseg_option *spec, const char *text)
{
    void *member = (char *)options + spec->offset;

    switch (spec->kind) {
    case BENCHSEG_SWITCH_OPTION:
        *(bool *)member = true;
        break;
    case BENCHSEG_METHOD_OPTION:
        choose_method(member, benchseg_method_of_option(spec->name));
        break;
    case BENCHSEG_TEXT_OPTION:
        *(const char **)member = text;
        break;
    case BENCHSEG_CHOICE_OPTION:
        if (strchr(text, '|') ||
            !strstr(benchseg_string("|%s|", spec->placeholder), benchseg_string("|%s|", text))) {
            benchseg_fail("--%s must be one of %s, not \"%s\"", spec->name, spec->placeholder,
                          text);
        }
        *(const char **)member = text;
        break;
    case BENCHSEG_DEFINE_OPTION:
        if (text[0] == '=' || !text[0] || strpbrk(text, "\r\n")) {
            benchseg_fail("--%s takes NAME=VALUE on one line, not \"%s\"", spec->name, text);
        }
        benchseg_list_add(member, text);
        break;
    case BENCHSEG_LIST_OPTION:
        benchseg_list_add(member, text);
        break;
    case BENCHSEG_COUNT_OPTION:
        *(size_t *)member = (size_t)parse_number(spec, text);
        break;
    case BENCHSEG_INTEGER_OPTION:
    case BENCHSEG_INTEGER_OR_AUTO_OPTION:
        *(int64_t *)member =
            spec->kind == BENCHSEG_INTEGER_OR_AUTO_OPTION && strcasecmp(text, "auto") == 0
                ? BENCHSEG_ABSENT
                : (int64_t)parse_number(spec, text);
        break;
    case BENCHSEG_NUMBER_OPTION:
        *(double *)member = parse_number(spec, text);
        break;
    case BENCHSEG_SIZES_OPTION:
        *(benchseg_sizes *)member = benchseg_parse_sizes(text, "--sizes");
        break;
    case BENCHSEG_THRESHOLD_OPTION:
        BENCHSEG_APPEND(*(benchseg_thresholds *)member, parse_threshold(spec, text));
        break;
    }
}

static benchseg_options defaults(void)
{
    return (benchseg_options){
        .method = BENCHSEG_BY_CLOCK,
        .plan = {.warmup = BENCHSEG_ABSENT},
        .view = {.min_percent = NAN},
        .outputs = {.limit = BENCHSEG_ABSENT},
    };
}

static void finish(benchseg_options *options)
{
    BENCHSEG_EACH (const char *, rename, options->renames) {
        if (!benchseg_is_rename(*rename)) {
            benchseg_fail(
                "--rename takes PATTERN=NAME, such as 'Cache_*::get=Cache::get', not \"%s\"",
                *rename);
        }
    }
    options->profiler.event = options->view.event;
    options->profiler.keeps_includes =
        benchseg_list_has(options->target.php.choice.defines, "benchseg.profile_includes=1");
    options->view.is_tree =
        options->view.bottom_up ||
        (options->outputs.format && strcmp(options->outputs.format, "tree") == 0);
}

typedef struct {
    benchseg_command_id command;
    const char *name; /* of the command */
    char **words;
    const char *letters;
    struct option *long_options;
} command_line;

static int code_of(const benchseg_option *spec)
{
    return spec->letter
               ? spec->letter
               : FIRST_LONG_CODE + (int)(benchseg_option_named(spec->name, BENCHSEG_ANY_COMMAND) -
                                         benchseg_option_table.items);
}

/* getopt knows the options of all commands, or it would take --event for short for --events. */
static command_line prepare_getopt(benchseg_command_id command, char **words)
{
    command_line self = {
        command, words[0], words,
        "-:", /* operands come back in their place, so "--" can be told apart */
        benchseg_allocate(benchseg_option_table.count + 1, sizeof *self.long_options)};
    struct option *next = self.long_options;

    BENCHSEG_EACH (const benchseg_option, spec, benchseg_option_table) {
        if (spec != benchseg_option_named(spec->name, BENCHSEG_ANY_COMMAND)) {
            continue;
        }
        *next++ = (struct option){spec->name, !!spec->placeholder, NULL, code_of(spec)};
        if (spec->letter) {
            self.letters =
                benchseg_string("%s%c%s", self.letters, spec->letter, spec->placeholder ? ":" : "");
        }
    }
    return self;
}

/* This fails unless getopt has returned an option of the command, as it has to be written. */
static const benchseg_option *option_for(const command_line *self, int code)
{
    bool is_misused = code == ':' || code == '?';
    const struct option *known = self->long_options;

    while (known->name && known->val != (is_misused ? optopt : code)) {
        known++;
    }
    const char *typed = self->words[optind - 1];
    const char *word = known->name ? benchseg_string("--%s", known->name)
                       : optopt    ? benchseg_string("-%c", optopt)
                                   : benchseg_intern(typed, strcspn(typed, "="));
    const benchseg_option *spec =
        known->name ? benchseg_option_named(known->name, (int)self->command) : NULL;

    if (!spec) {
        benchseg_fail("%s is not an option of \"benchseg %s\"%s", word, self->name,
                      benchseg_advice_for_missing(self->command, word));
    }
    if (is_misused) {
        benchseg_fail("%s %s%s", word, spec->placeholder ? "needs a value" : "takes no value",
                      benchseg_advice_for_misread(spec->name));
    }
    return spec;
}

/* Some names suggest a meaning that they do not have, and would go unnoticed in that one. */
static void catch_misreading(const char *before, const char *operand)
{
    if (strcmp(before, "--lines") == 0 && *operand && !operand[strspn(operand, "0123456789")]) {
        benchseg_fail("--lines takes no value%s", benchseg_advice_for_misread("lines"));
    }
}

benchseg_options benchseg_options_parse(benchseg_command_id command, int count, char **arguments)
{
    benchseg_options options = defaults();
    command_line line = prepare_getopt(command, arguments + 1);

    options.target.php.own_path = arguments[0];
    for (int code; !options.help && (code = getopt_long(count - 1, line.words, line.letters,
                                                        line.long_options, NULL)) != -1;) {
        if (code == OPERAND) {
            catch_misreading(line.words[optind - 2], optarg);
            benchseg_list_add(&options.operands, optarg);
            continue;
        }
        const benchseg_option *spec = option_for(&line, code);

        store(&options, spec, optarg);
        BENCHSEG_APPEND(options.given, (benchseg_setting){spec->name, optarg});
    }
    for (int i = optind; i < count - 1; i++) {
        benchseg_list_add(options.operands.count ? &options.target.arguments : &options.operands,
                          line.words[i]);
    }
    if (options.plan.segments && options.plan.jobs > 1) {
        benchseg_notice("--jobs has no effect here%s", benchseg_advice_for_misread("jobs"));
    }
    finish(&options);
    return options;
}

benchseg_keys benchseg_option_keys(void)
{
    static const benchseg_key_type types[] = {
        [BENCHSEG_SWITCH_OPTION] = BENCHSEG_FLAG_KEY,
        [BENCHSEG_METHOD_OPTION] = BENCHSEG_FLAG_KEY,
        [BENCHSEG_TEXT_OPTION] = BENCHSEG_TEXT_KEY,
        [BENCHSEG_CHOICE_OPTION] = BENCHSEG_TEXT_KEY,
        [BENCHSEG_LIST_OPTION] = BENCHSEG_LIST_KEY,
        [BENCHSEG_DEFINE_OPTION] = BENCHSEG_LIST_OR_PAIRS_KEY,
        [BENCHSEG_COUNT_OPTION] = BENCHSEG_WHOLE_KEY,
        [BENCHSEG_INTEGER_OPTION] = BENCHSEG_WHOLE_KEY,
        [BENCHSEG_INTEGER_OR_AUTO_OPTION] = BENCHSEG_WHOLE_OR_AUTO_KEY,
        [BENCHSEG_NUMBER_OPTION] = BENCHSEG_NUMBER_KEY,
        [BENCHSEG_SIZES_OPTION] = BENCHSEG_SIZES_KEY,
        [BENCHSEG_THRESHOLD_OPTION] = BENCHSEG_THRESHOLD_KEY,
    };
    benchseg_keys keys = {0};

    BENCHSEG_EACH (const benchseg_option, spec, benchseg_option_table) {
        if (benchseg_option_is_key(spec)) {
            BENCHSEG_APPEND(keys, (benchseg_key){.name = benchseg_replace(spec->name, "-", "_"),
                                                 .type = types[spec->kind],
                                                 .help = spec->help,
                                                 .low = spec->low,
                                                 .high = spec->high,
                                                 .option = spec->name});
        }
    }
    return benchseg_project_keys(keys);
}

/* A shell expands its own variables, and so does PHP in a setting, whose values thus stay out of
 * the result. The document root is each checkout's own, and the size is put in later. */
static const char *value_in_project(const benchseg_option *spec, const char *value,
                                    const char *folder)
{
    if (!value || strcmp(spec->placeholder, "COMMAND") == 0 ||
        spec->offset == AT(target.request.document_root)) {
        return value;
    }
    benchseg_list known =
        BENCHSEG_LIST_OF(benchseg_string(BENCHSEG_PROJECT_VARIABLE "=%s", folder),
                         BENCHSEG_SIZE_VARIABLE "=${" BENCHSEG_SIZE_VARIABLE "}",
                         spec->kind == BENCHSEG_DEFINE_OPTION ? BENCHSEG_SIDE_VARIABLE "=" : "");
    const char *text = benchseg_expand(value, known); /* which fails for one that is not set */

    if (spec->kind == BENCHSEG_DEFINE_OPTION) {
        return benchseg_replace(value, "$${", "${");
    }
    bool is_program = spec->offset == AT(target.php.choice.program) && !strchr(text, '/');
    bool is_path = benchseg_list_has(BENCHSEG_LIST_OF("FILE", "DIR", "PATH"), spec->placeholder);

    return is_path && !is_program && *text != '/' ? benchseg_string("%s/%s", folder, text) : text;
}

benchseg_options benchseg_options_of_keys(const benchseg_scenario *scenario, const char *folder,
                                          const benchseg_options *typed)
{
    benchseg_options options = defaults();

    BENCHSEG_EACH (const benchseg_setting, key, scenario->keys) {
        const benchseg_option *spec = benchseg_option_named(key->name, BENCHSEG_ANY_COMMAND);

        store(&options, spec, value_in_project(spec, key->value, folder));
    }
    benchseg_outputs outputs = options.outputs;

    options.judged.count = typed->judged.count > 0 ? 0 : options.judged.count;
    options.thresholds.count = typed->thresholds.count > 0 ? 0 : options.thresholds.count;
    BENCHSEG_EACH (const benchseg_setting, given, typed->given) {
        store(&options, benchseg_option_named(given->name, BENCHSEG_ANY_COMMAND), given->value);
    }
    options.outputs = outputs;
    options.plan.jobs = scenario->parallelism == BENCHSEG_ALONE ? 1 : options.plan.jobs;
    options.target.expected.needs_success = true;
    options.target.php.own_path = typed->target.php.own_path;
    finish(&options);
    return options;
}
