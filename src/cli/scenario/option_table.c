#include "cli/scenario/option_table.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/variables.h"
#include "core/util/array.h"
#include "format/text/grid.h"

typedef enum {
    SWITCH,  /* a bool */
    METHOD,  /* a switch that chooses the method with this option */
    TEXT,    /* a string */
    CHOICE,  /* one of the words in the placeholder */
    LIST,    /* a benchseg_list */
    DEFINE,  /* a list of NAME=VALUE */
    COUNT,   /* a size_t */
    INTEGER, /* an int64_t, absent unless it is given */
    INTEGER_OR_AUTO,
    NUMBER, /* a double */
    SIZES,
    THRESHOLD,
} value_kind;

typedef struct {
    const char *name;
    char letter;
    int commands; /* the ids of those that take it */
    value_kind kind;
    size_t offset;
    const char *placeholder;
    const char *help;
    double low, high;
} option_spec;

enum {
    MEASURING = BENCHSEG_RUN | BENCHSEG_COMPARE,
    RUNNING = MEASURING | BENCHSEG_PROFILE,
    VIEWING = BENCHSEG_PROFILE | BENCHSEG_REPORT,
    EXPLORING = VIEWING | BENCHSEG_COMPARE,
    OF_A_PROJECT = BENCHSEG_CHECK | BENCHSEG_BISECT | BENCHSEG_HISTORY,
    BENCH = BENCHSEG_BENCH,
    RECORD = BENCHSEG_RECORD,
    JUDGING = BENCHSEG_COMPARE | OF_A_PROJECT | BENCH,
    WITH_PHP = RUNNING | OF_A_PROJECT | BENCH,
    REPORTING = ~BENCHSEG_INIT,
    ALL = -1,
    FIRST_LONG_CODE = 256,
    LONGEST_PLACEHOLDER = 24, /* in --help; a longer choice of words ends the description instead */
};

#define AT(member) offsetof(benchseg_options, member)

// clang-format off
static const option_spec specs[] = {
    {"time", 0, MEASURING | BENCH, NUMBER, AT(plan.seconds), "SECONDS", "how long to measure in all (default: 5 for run, 10 for compare)", 0.01, 86400},
    {"runs", 'n', MEASURING | BENCH, COUNT, AT(plan.runs), "N", "measured requests in each process (default: as many as fit)", 1, 100000},
    {"processes", 0, MEASURING | BENCH, COUNT, AT(plan.processes), "N", "PHP processes to start for each script (default: as many as fit)", 1, 1000},
    {"warmup", 0, MEASURING | BENCH, INTEGER_OR_AUTO, AT(plan.warmup), "N|auto", "requests to leave out after the first (default: auto)", 0, 100000},
    {"sizes", 0, MEASURING | BENCH, SIZES, AT(sizes), "N,N,N", "measure at each ${BENCHSEG_SIZE}, and tell how the costs grow", 0, 0},
    {"runs", 'n', BENCHSEG_PROFILE, COUNT, AT(plan.runs), "N", "requests to add up (default: 1); of instructions, the median of 3", 1, 100000},
    {"warmup", 0, BENCHSEG_PROFILE, INTEGER_OR_AUTO, AT(plan.warmup), "N|auto", "requests to leave out after the first (default: auto)", 0, 100000},
    {"cold", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.cold), NULL, "profile the first request, including its compilation", 0, 0},
    {"duration", 0, BENCHSEG_PROFILE, NUMBER, AT(profiler.seconds), "SECONDS", "stop the script after this long, as Ctrl-C does, and show the profile", 0.01, 604800},
    {"timeout", 0, WITH_PHP, NUMBER, AT(plan.timeout_seconds), "SECONDS", "fail if one request takes longer than this", 0.01, 86400},
    {"no-pin", 0, BENCHSEG_COMPARE, SWITCH, AT(plan.no_pin), NULL, "do not keep both scripts on the same CPU core", 0, 0},
    {"jobs", 'j', MEASURING | BENCH, COUNT, AT(plan.jobs), "N", "for instructions: 1 lets no two processes work at the same time", 1, 256},
    {"jobs", 'j', OF_A_PROJECT, COUNT, AT(plan.jobs), "N", "scenarios to count at a time (default: one for each core)", 1, 256},
    {"commits", 0, BENCHSEG_HISTORY, COUNT, AT(commits), "N", "the most commits to measure, evenly spread (default: 50)", 2, 1000},

    {"against", 0, BENCHSEG_COMPARE | BENCHSEG_CHECK | BENCH, TEXT, AT(against), "REF", "compare the working tree with this commit; REF... is where HEAD left it", 0, 0},
    {"setup", 0, BENCH, TEXT, AT(target.setup), "COMMAND", "run this shell command first; with --against, in each checkout", 0, 0},
    {"copy", 0, BENCHSEG_COMPARE | BENCH, LIST, AT(copy), "PATH", "with --against: copy this untracked path into each checkout", 0, 0},
    {"shared", 0, BENCHSEG_COMPARE | BENCH, LIST, AT(shared), "PATH", "with --against: let the checkouts change this path or database", 0, 0},

    {"cpu", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.cpu), NULL, "record the CPU time of each function too", 0, 0},
    {"memory", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.memory), NULL, "record the change in memory during each call too, as XHProf does", 0, 0},
    {"allocations", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.allocations), NULL, "show what each stack allocates, and holds at the end and the peak", 0, 0},
    {"lines", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.lines), NULL, "give samples, or allocations, to lines of source", 0, 0},
    {"timeline", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.timeline), NULL, "also keep the calls in their order, as --html does by itself", 0, 0},
    {"segments", 0, RUNNING, SWITCH, AT(plan.segments), NULL, "measure the jobs that a worker marks as segments, by label", 0, 0},
    {"no-builtins", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.no_builtins), NULL, "count PHP's built-in functions as part of their callers", 0, 0},
    {"sample", 0, BENCHSEG_PROFILE, SWITCH, AT(profiler.sample), NULL, "sample the stack instead of tracing; --event chooses the clock", 0, 0},
    {"period", 0, BENCHSEG_PROFILE, COUNT, AT(profiler.period), "N", "nanoseconds, events or bytes between samples (default: 100000 ns)", 1, 2e9},
    {"events", 0, MEASURING, LIST, AT(target.php.events), "NAME,...", "count these perf events too, such as cycles,page-faults", 0, 0},
    {"counts", 0, MEASURING | BENCH, METHOD, AT(method), NULL, "count calls, allocations and queries instead of timing", 0, 0},
    {"instructions", 0, RUNNING | BENCH, METHOD, AT(method), NULL, "count CPU instructions, by PHP function, instead of timing", 0, 0},
    {"filter", 0, BENCH, LIST, AT(filters), "TEXT", "measure only the benchmarks whose names have this text or glob", 0, 0},
    {"profile", 0, BENCHSEG_COMPARE, SWITCH, AT(profiles), NULL, "trace both sides too, and judge the time of each function", 0, 0},
    {"profile", 0, RECORD, SWITCH, AT(profiles), NULL, "keep the call trees of the worst tests and routes, as --html does", 0, 0},
    {"callgrind", 0, RUNNING | BENCH, METHOD, AT(method), NULL, "count them with Valgrind's Callgrind, by C function; it is slower", 0, 0},
    {"frames", 0, RUNNING, SWITCH, AT(target.php.frames), NULL, "with --callgrind: show the instructions of each PHP function", 0, 0},
    {"no-timing", 0, MEASURING, SWITCH, AT(plan.no_timing), NULL, "for instructions: skip the pass that times the script first", 0, 0},
    {"valgrind-option", 0, RUNNING, LIST, AT(target.valgrind_options), "OPTION", "pass an option to Valgrind, such as --cache-sim=yes", 0, 0},
    {"profile-dir", 0, MEASURING, TEXT, AT(profile_folder), "DIR", "with --callgrind: save Callgrind's files in this folder", 0, 0},

    {"php", 0, WITH_PHP | RECORD | BENCHSEG_INIT, TEXT, AT(target.php.choice.program), "PATH", "the php-cgi or php program (default: the one in PATH)", 0, 0},
    {"extension", 0, WITH_PHP | RECORD | BENCHSEG_INIT, TEXT, AT(target.php.choice.extension), "PATH", "the benchseg.so that was built for that PHP", 0, 0},
    {"define", 'd', WITH_PHP | RECORD, DEFINE, AT(target.php.choice.defines), "NAME=VALUE", "set a php.ini setting", 0, 0},
    {"jit", 0, WITH_PHP, SWITCH, AT(target.php.jit), NULL, "turn on OPcache's tracing JIT", 0, 0},
    {"cli", 0, RUNNING, SWITCH, AT(target.command_line), NULL, "run a command-line script with php instead of php-cgi", 0, 0},
    {"php-a", 0, BENCHSEG_COMPARE, TEXT, AT(target.sides[0].program), "PATH", "like --php, for A only", 0, 0},
    {"php-b", 0, BENCHSEG_COMPARE, TEXT, AT(target.sides[1].program), "PATH", "like --php, for B only", 0, 0},
    {"extension-a", 0, BENCHSEG_COMPARE, TEXT, AT(target.sides[0].extension), "PATH", "like --extension, for A only", 0, 0},
    {"extension-b", 0, BENCHSEG_COMPARE, TEXT, AT(target.sides[1].extension), "PATH", "like --extension, for B only", 0, 0},
    {"define-a", 0, BENCHSEG_COMPARE, DEFINE, AT(target.sides[0].defines), "NAME=VALUE", "like --define, for A only", 0, 0},
    {"define-b", 0, BENCHSEG_COMPARE, DEFINE, AT(target.sides[1].defines), "NAME=VALUE", "like --define, for B only", 0, 0},

    {"url", 0, RUNNING, TEXT, AT(target.request.url), "URL", "the URL that the script sees; no web server is involved", 0, 0},
    {"scenario", 0, BENCHSEG_RUN | BENCHSEG_PROFILE, TEXT, AT(scenario), "NAME", "use this scenario of benchseg.json, with its login and data", 0, 0},
    {"document-root", 0, RUNNING, TEXT, AT(target.request.document_root), "DIR", "the web server's document root, for a script in a subfolder", 0, 0},
    {"method", 0, RUNNING, TEXT, AT(target.request.method), "NAME", "the HTTP method (default: GET, or POST with --post)", 0, 0},
    {"post", 0, RUNNING, TEXT, AT(target.request.post), "FILE", "send this file as the body of the request", 0, 0},
    {"header", 0, RUNNING, LIST, AT(target.request.headers), "'NAME: VALUE'", "add a request header", 0, 0},
    {"cookie", 0, RUNNING, LIST, AT(target.request.cookies), "NAME=VALUE", "add a cookie", 0, 0},
    {"stdin", 0, RUNNING, TEXT, AT(target.standard_input), "FILE", "give each repeat of a command-line script this input", 0, 0},
    {"setup", 0, RUNNING, TEXT, AT(target.setup), "COMMAND", "run this shell command once, before anything is measured", 0, 0},
    {"prepare", 0, RUNNING, TEXT, AT(target.prepare), "COMMAND", "run this shell command before each request; it is not timed", 0, 0},

    {"expect-text", 0, RUNNING, LIST, AT(target.expected.texts), "TEXT", "fail unless the output of every request contains this text", 0, 0},
    {"accept-status", 0, RUNNING, LIST, AT(target.expected.statuses), "LIST", "accept these HTTP statuses, such as 404,500-503", 0, 0},
    {"accept-exit-code", 0, RUNNING, LIST, AT(target.expected.exit_codes), "LIST", "accept these exit codes, such as 1,2", 0, 0},
    {"save-output", 0, RUNNING, TEXT, AT(target.output_folder), "DIR", "save the last request's output in this folder, even if it failed", 0, 0},

    {"threshold", 0, JUDGING & ~BENCHSEG_CHECK, THRESHOLD, AT(thresholds), "[METRIC=]PERCENT", "the smallest change that counts (default: 1; 0.05 for instructions)", 0, 10000},
    {"threshold", 0, BENCHSEG_CHECK, THRESHOLD, AT(thresholds), "[METRIC=]PERCENT", "the smallest rise that fails (default: 10 for instructions and memory)", 0, 10000},
    {"metric", 0, JUDGING, LIST, AT(judged), "NAME", "a metric to judge (default: wall_ns, instructions, or all the counts)", 0, 0},
    {"check", 0, BENCHSEG_COMPARE | BENCH, SWITCH, AT(check), NULL, "exit with code 1 if B is worse", 0, 0},
    {"strict", 0, BENCHSEG_COMPARE | BENCHSEG_CHECK | BENCH, SWITCH, AT(strict), NULL, "exit with code 1 if B is worse or the result is inconclusive", 0, 0},
    {"accept", 0, BENCHSEG_CHECK, LIST, AT(accepted), "SCENARIO", "let this scenario pass with what the change costs, if its budgets hold", 0, 0},
    {"accepted-by", 0, BENCHSEG_CHECK, TEXT, AT(accepted_by), "TEXT", "with --accept: who or what the report says has accepted it", 0, 0},
    {"update-budgets", 0, BENCHSEG_CHECK, SWITCH, AT(updates_budgets), NULL, "write budgets into benchseg.json from what is measured, with some room", 0, 0},

    {"event", 0, EXPLORING, TEXT, AT(view.event), "NAME", "the cost to show, such as cpu, memory or cycles", 0, 0},
    {"sort", 0, EXPLORING, CHOICE, AT(view.sort), "self|total|inclusive", "sort by a function's own cost, or with what it calls", 0, 0},
    {"by", 0, EXPLORING, CHOICE, AT(view.regrouping.by), "symbol|class|namespace|package|file|binary", "add costs up by", 0, 0},
    {"own", 0, EXPLORING | RECORD | BENCHSEG_RUN, LIST, AT(own), "PATH", "count only the files here as the project's own code", 0, 0},
    {"only-own", 0, EXPLORING, SWITCH, AT(view.regrouping.only_own), NULL, "count libraries and built-ins as part of their callers", 0, 0},
    {"include", 0, EXPLORING, LIST, AT(view.regrouping.include), "GLOB", "count all but these functions as part of their callers", 0, 0},
    {"exclude", 0, EXPLORING, LIST, AT(view.regrouping.exclude), "GLOB", "count these functions as part of their callers", 0, 0},
    {"rename", 0, EXPLORING, LIST, AT(renames), "PATTERN=NAME", "give the functions that match this glob another name", 0, 0},
    {"function", 0, EXPLORING, TEXT, AT(view.function), "GLOB", "show these functions' callers and the functions that they call", 0, 0},
    {"bottom-up", 0, EXPLORING, SWITCH, AT(view.bottom_up), NULL, "show a tree from each function up to its callers", 0, 0},
    {"min-percent", 0, EXPLORING, NUMBER, AT(view.min_percent), "PERCENT", "hide smaller branches of a tree (default: 1)", 0, 100},
    {"limit", 0, EXPLORING, INTEGER, AT(outputs.limit), "N", "rows to show; 0 shows all (default: 10 or 40 on a terminal)", 0, 1e9},
    {"limit", 0, OF_A_PROJECT | BENCH | RECORD | BENCHSEG_RUN, INTEGER, AT(outputs.limit), "N", "rows to show in a table of functions or queries; 0 shows all", 0, 1e9},
    {"ignore", 0, RUNNING | RECORD, LIST, AT(ignored), "RULE[: GLOB]", "leave out a rule's findings, or those of some callers or tables", 0, 0},
    {"diff", 0, BENCHSEG_REPORT, SWITCH, AT(diff), NULL, "show what changed from the first profile to the second", 0, 0},
    {"label", 0, BENCHSEG_REPORT, TEXT, AT(selection.label), "LABEL", "use only the requests that have this label, or this test or route", 0, 0},
    {"no-labels", 0, BENCHSEG_REPORT, SWITCH, AT(selection.no_labels), NULL, "merge the profiles of requests that have different labels", 0, 0},
    {"segments", 0, BENCHSEG_REPORT, SWITCH, AT(plan.segments), NULL, "use the profiles of segments, and not those of requests", 0, 0},
    {"lines", 0, BENCHSEG_REPORT, SWITCH, AT(profiler.lines), NULL, "show the lines of source, and fail if the profile has none", 0, 0},
    {"metric", 0, BENCHSEG_REPORT, TEXT, AT(metric), "NAME", "the metric to summarise in a run log (default: wall_ns)", 0, 0},

    {"format", 0, VIEWING, TEXT, AT(outputs.format), "NAME", "table, tree, folded, callgrind, speedscope, pprof, xhprof, perfetto or json", 0, 0},
    {"output", 'o', VIEWING, TEXT, AT(outputs.report_path), "FILE", "write to this file; the file's extension chooses the format", 0, 0},
    {"save-source", 0, VIEWING, SWITCH, AT(saves_source), NULL, "with --lines: put the text of the source files into a saved profile", 0, 0},
    {"json", 0, REPORTING, TEXT, AT(outputs.files[BENCHSEG_JSON]), "FILE", "save all the data as JSON; - means standard output", 0, 0},
    {"csv", 0, REPORTING, TEXT, AT(outputs.files[BENCHSEG_CSV]), "FILE", "save a table as CSV", 0, 0},
    {"markdown", 0, REPORTING, TEXT, AT(outputs.files[BENCHSEG_MARKDOWN]), "FILE", "save the report as Markdown", 0, 0},
    {"html", 0, REPORTING, TEXT, AT(outputs.files[BENCHSEG_HTML]), "FILE", "save the report as one HTML page with charts", 0, 0},
    {"junit", 0, BENCHSEG_CHECK, TEXT, AT(outputs.files[BENCHSEG_JUNIT]), "FILE", "save the report as JUnit XML", 0, 0},
    {"annotations", 0, BENCHSEG_CHECK, TEXT, AT(outputs.files[BENCHSEG_ANNOTATIONS]), "FILE", "save the causes as workflow commands for GitHub Actions", 0, 0},
    {"schema", 0, BENCHSEG_INIT, SWITCH, AT(schema), NULL, "print the JSON Schema of benchseg.json, and write no file", 0, 0},
    {"help", 'h', ALL, SWITCH, AT(help), NULL, "show this help", 0, 0},
};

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
// clang-format on

static const char *section_starting_at(const option_spec *spec)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(sections); i++) {
        if (strcmp(spec->name, sections[i][0]) == 0) {
            return sections[i][1];
        }
    }
    return NULL;
}

/* Returns where the next section starts. */
static const option_spec *write_section(benchseg_text *out, benchseg_command_id command,
                                        const option_spec *spec)
{
    const char *heading = section_starting_at(spec);
    benchseg_grid grid = {.alignment = "ll"};

    do {
        if (spec->commands & command) {
            const char *letter = spec->letter ? benchseg_string("-%c,", spec->letter) : "";
            const char *value = spec->placeholder ? spec->placeholder : "";
            bool is_long = strlen(value) > LONGEST_PLACEHOLDER;

            benchseg_grid_add(&grid, benchseg_string("%3s --%s %s", letter, spec->name,
                                                     is_long ? "WORD" : value));
            benchseg_grid_add(&grid,
                              is_long ? benchseg_string("%s %s", spec->help, value) : spec->help);
        }
    } while (++spec < specs + BENCHSEG_COUNT_OF(specs) && !section_starting_at(spec));

    if (grid.cells.length > 0) {
        benchseg_text_format(out, "\n%s:\n", heading);
        benchseg_grid_write(&grid, out, "  ");
    }
    benchseg_grid_destroy(&grid);
    return spec;
}

const char *benchseg_options_help(benchseg_command_id command)
{
    benchseg_text text = {0};

    for (const option_spec *spec = specs; spec < specs + BENCHSEG_COUNT_OF(specs);) {
        spec = write_section(&text, command, spec);
    }
    return benchseg_keep_text(&text);
}

static double parse_number(const option_spec *spec, const char *text)
{
    char *end;
    double value = strtod(text, &end);
    bool is_whole = spec->kind != NUMBER && spec->kind != THRESHOLD;

    end += *end == '%' && benchseg_ends_with(spec->placeholder, "PERCENT");
    if (end == text || *end || !(value >= spec->low && value <= spec->high) ||
        (is_whole && value != floor(value))) {
        benchseg_fail("--%s must be %sa %snumber from %g to %g, not \"%s\"", spec->name,
                      spec->kind == INTEGER_OR_AUTO ? "auto or " : "", is_whole ? "whole " : "",
                      spec->low, spec->high, text);
    }
    return value;
}

static benchseg_threshold parse_threshold(const option_spec *spec, const char *text)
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

static void store(benchseg_options *options, const option_spec *spec, const char *text)
{
    void *member = (char *)options + spec->offset;

    switch (spec->kind) {
    case SWITCH:
        *(bool *)member = true;
        break;
    case METHOD:
        choose_method(member, benchseg_method_of_option(spec->name));
        break;
    case TEXT:
        *(const char **)member = text;
        break;
    case CHOICE:
        if (strchr(text, '|') ||
            !strstr(benchseg_string("|%s|", spec->placeholder), benchseg_string("|%s|", text))) {
            benchseg_fail("--%s must be one of %s, not \"%s\"", spec->name, spec->placeholder,
                          text);
        }
        *(const char **)member = text;
        break;
    case DEFINE:
        if (text[0] == '=' || !text[0] || strpbrk(text, "\r\n")) {
            benchseg_fail("--%s takes NAME=VALUE on one line, not \"%s\"", spec->name, text);
        }
        benchseg_list_add(member, text);
        break;
    case LIST:
        benchseg_list_add(member, text);
        break;
    case COUNT:
        *(size_t *)member = (size_t)parse_number(spec, text);
        break;
    case INTEGER:
    case INTEGER_OR_AUTO:
        *(int64_t *)member = spec->kind == INTEGER_OR_AUTO && strcasecmp(text, "auto") == 0
                                 ? BENCHSEG_ABSENT
                                 : (int64_t)parse_number(spec, text);
        break;
    case NUMBER:
        *(double *)member = parse_number(spec, text);
        break;
    case SIZES:
        *(benchseg_sizes *)member = benchseg_parse_sizes(text, "--sizes");
        break;
    case THRESHOLD:
        BENCHSEG_APPEND(*(benchseg_thresholds *)member, parse_threshold(spec, text));
        break;
    }
}

static int code_of(const option_spec *spec)
{
    return spec->letter ? spec->letter : FIRST_LONG_CODE + (int)(spec - specs);
}

/* An option may have a row for each of several commands. Of those, the command's own, or the last.
 */
static const option_spec *spec_of(benchseg_command_id command, int code)
{
    const option_spec *found = NULL;
    for (const option_spec *spec = specs; spec < specs + BENCHSEG_COUNT_OF(specs); spec++) {
        bool fits = found ? strcmp(spec->name, found->name) == 0 : code_of(spec) == code;
        if (fits && !(found && found->commands & command)) {
            found = spec;
        }
    }
    return found;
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

benchseg_options benchseg_options_parse(benchseg_command_id command, int count, char **arguments)
{
    enum {
        OPERAND = 1
    };
    benchseg_options options = defaults();
    struct option long_options[BENCHSEG_COUNT_OF(specs) + 1] = {0};
    const char *letters = "-"; /* operands come back in their place, so "--" can be told apart */

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(specs); i++) {
        const option_spec *spec = &specs[i];
        long_options[i] = (struct option){spec->name, !!spec->placeholder, NULL, code_of(spec)};
        if (spec->letter) {
            letters =
                benchseg_string("%s%c%s", letters, spec->letter, spec->placeholder ? ":" : "");
        }
    }
    const char *name = arguments[1];

    options.target.php.own_path = arguments[0];
    arguments++, count--;
    arguments[0] = benchseg_string("benchseg %s", name); /* for getopt's own messages */
    for (int code; !options.help &&
                   (code = getopt_long(count, arguments, letters, long_options, NULL)) != -1;) {
        const option_spec *spec = spec_of(command, code);

        if (code == OPERAND) {
            benchseg_list_add(&options.operands, optarg);
        } else if (!spec) {
            benchseg_fail("see \"benchseg %s --help\"", name);
        } else if (spec->commands & command) {
            store(&options, spec, optarg);
            BENCHSEG_APPEND(options.given, (benchseg_setting){spec->name, optarg});
        } else {
            benchseg_fail("--%s is not an option of \"benchseg %s\"", spec->name, name);
        }
    }
    for (int i = optind; i < count; i++) {
        benchseg_list_add(options.operands.count ? &options.target.arguments : &options.operands,
                          arguments[i]);
    }
    finish(&options);
    return options;
}

static bool is_key(const option_spec *spec)
{
    benchseg_list of_compare =
        BENCHSEG_LIST_OF("threshold", "metric", "strict", "no-pin", "include", "exclude", "rename");

    return spec->commands & BENCHSEG_RUN
               ? spec->offset != AT(help) && spec->offset != AT(outputs.limit) &&
                     spec->offset != AT(scenario)
               : spec->commands & BENCHSEG_COMPARE && benchseg_list_has(of_compare, spec->name);
}

benchseg_keys benchseg_option_keys(void)
{
    static const benchseg_key_type types[] = {
        [SWITCH] = BENCHSEG_FLAG_KEY,
        [METHOD] = BENCHSEG_FLAG_KEY,
        [TEXT] = BENCHSEG_TEXT_KEY,
        [CHOICE] = BENCHSEG_TEXT_KEY,
        [LIST] = BENCHSEG_LIST_KEY,
        [DEFINE] = BENCHSEG_LIST_OR_PAIRS_KEY,
        [COUNT] = BENCHSEG_WHOLE_KEY,
        [INTEGER] = BENCHSEG_WHOLE_KEY,
        [INTEGER_OR_AUTO] = BENCHSEG_WHOLE_OR_AUTO_KEY,
        [NUMBER] = BENCHSEG_NUMBER_KEY,
        [SIZES] = BENCHSEG_SIZES_KEY,
        [THRESHOLD] = BENCHSEG_THRESHOLD_KEY,
    };
    benchseg_keys keys = {0};

    for (const option_spec *spec = specs; spec < specs + BENCHSEG_COUNT_OF(specs); spec++) {
        if (is_key(spec)) {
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

/* The first of that name. */
static const option_spec *spec_named(const char *name)
{
    const option_spec *spec = specs;

    while (strcmp(spec->name, name) != 0) {
        spec++;
    }
    return spec;
}

/* A shell expands its own variables, and so does PHP in a setting, whose values thus stay out of
 * the result. The document root is each checkout's own, and the size is put in later. */
static const char *value_in_project(const option_spec *spec, const char *value, const char *folder)
{
    if (!value || strcmp(spec->placeholder, "COMMAND") == 0 ||
        spec->offset == AT(target.request.document_root)) {
        return value;
    }
    benchseg_list known = BENCHSEG_LIST_OF(benchseg_string(BENCHSEG_PROJECT_VARIABLE "=%s", folder),
                                           BENCHSEG_SIZE_VARIABLE "=${" BENCHSEG_SIZE_VARIABLE "}",
                                           spec->kind == DEFINE ? BENCHSEG_SIDE_VARIABLE "=" : "");
    const char *text = benchseg_expand(value, known); /* which fails for one that is not set */

    if (spec->kind == DEFINE) {
        return benchseg_replace(value, "$${", "${");
    }
    bool is_program = spec->offset == AT(target.php.choice.program) && !strchr(text, '/');
    bool is_path = benchseg_list_has(BENCHSEG_LIST_OF("FILE", "DIR", "PATH"), spec->placeholder);

    return is_path && !is_program && *text != '/' ? benchseg_string("%s/%s", folder, text) : text;
}

benchseg_options benchseg_options_of_keys(const benchseg_scenario *scenario, const char *folder,
                                          const benchseg_options *command_line)
{
    benchseg_options options = defaults();

    BENCHSEG_EACH (const benchseg_setting, key, scenario->keys) {
        const option_spec *spec = spec_named(key->name);

        store(&options, spec, value_in_project(spec, key->value, folder));
    }
    benchseg_outputs outputs = options.outputs;

    options.judged.count = command_line->judged.count > 0 ? 0 : options.judged.count;
    options.thresholds.count = command_line->thresholds.count > 0 ? 0 : options.thresholds.count;
    BENCHSEG_EACH (const benchseg_setting, given, command_line->given) {
        store(&options, spec_named(given->name), given->value);
    }
    options.outputs = outputs;
    options.plan.jobs = scenario->parallelism == BENCHSEG_ALONE ? 1 : options.plan.jobs;
    options.target.expected.needs_success = true;
    options.target.php.own_path = command_line->target.php.own_path;
    finish(&options);
    return options;
}
