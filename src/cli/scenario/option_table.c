#include "cli/scenario/option_table.h"

#include <string.h>

#include "core/util/array.h"

enum {
    MEASURING = BENCHSEG_RUN | BENCHSEG_COMPARE,
    RUNNING = MEASURING | BENCHSEG_PROFILE,
    EXPLORING = BENCHSEG_VIEWING | BENCHSEG_COMPARE,
    BENCH = BENCHSEG_BENCH,
    RECORD = BENCHSEG_RECORD,
    JUDGING = BENCHSEG_COMPARE | BENCHSEG_OF_A_PROJECT | BENCH,
    WITH_PHP = RUNNING | BENCHSEG_OF_A_PROJECT | BENCH,
    REPORTING = ~BENCHSEG_INIT,
};

#define IS(kind, member) BENCHSEG_##kind##_OPTION, offsetof(benchseg_options, member)

// clang-format off
static const benchseg_option rows[] = {
    {"time", 0, MEASURING | BENCH, IS(NUMBER, plan.seconds), "SECONDS", "how long to measure in all (default: 5 for run, 10 for compare)", 0.01, 86400},
    {"runs", 'n', MEASURING | BENCH, IS(COUNT, plan.runs), "N", "measured requests in each process (default: as many as fit)", 1, 100000},
    {"processes", 0, MEASURING | BENCH, IS(COUNT, plan.processes), "N", "PHP processes to start for each script (default: as many as fit)", 1, 1000},
    {"warmup", 0, MEASURING | BENCH, IS(INTEGER_OR_AUTO, plan.warmup), "N|auto", "requests to leave out after the first (default: auto)", 0, 100000},
    {"sizes", 0, MEASURING | BENCH, IS(SIZES, sizes), "N,N,N", "measure at each ${BENCHSEG_SIZE}, and tell how the costs grow", 0, 0},
    {"runs", 'n', BENCHSEG_PROFILE, IS(COUNT, plan.runs), "N", "requests to add up (default: 1); of instructions, the median of 3", 1, 100000},
    {"warmup", 0, BENCHSEG_PROFILE, IS(INTEGER_OR_AUTO, plan.warmup), "N|auto", "requests to leave out after the first (default: auto)", 0, 100000},
    {"cold", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.cold), NULL, "profile the first request, including its compilation", 0, 0},
    {"duration", 0, BENCHSEG_PROFILE, IS(NUMBER, profiler.seconds), "SECONDS", "stop the script after this long, as Ctrl-C does, and show the profile", 0.01, 604800},
    {"timeout", 0, WITH_PHP, IS(NUMBER, plan.timeout_seconds), "SECONDS", "fail if one request takes longer than this", 0.01, 86400},
    {"no-pin", 0, BENCHSEG_COMPARE, IS(SWITCH, plan.no_pin), NULL, "do not keep both scripts on the same CPU core", 0, 0},
    {"jobs", 'j', MEASURING | BENCH, IS(COUNT, plan.jobs), "N", "for instructions: 1 lets no two processes work at the same time", 1, 256},
    {"jobs", 'j', BENCHSEG_OF_A_PROJECT, IS(COUNT, plan.jobs), "N", "scenarios to count at a time (default: one for each core)", 1, 256},
    {"commits", 0, BENCHSEG_HISTORY, IS(COUNT, commits), "N", "the most commits to measure, evenly spread (default: 50)", 2, 1000},

    {"against", 0, BENCHSEG_COMPARE | BENCHSEG_CHECK | BENCH, IS(TEXT, against), "REF", "compare the working tree with this commit; REF... is where HEAD left it", 0, 0},
    {"setup", 0, BENCHSEG_COMPARE | BENCH, IS(TEXT, target.setup), "COMMAND", "run this shell command first; with --against, in each checkout", 0, 0},
    {"copy", 0, BENCHSEG_COMPARE | BENCH, IS(LIST, copy), "PATH", "with --against: copy this untracked path into each checkout", 0, 0},
    {"shared", 0, BENCHSEG_COMPARE | BENCH, IS(LIST, shared), "PATH", "with --against: let the checkouts change this path or database", 0, 0},

    {"cpu", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.cpu), NULL, "record the CPU time of each function too", 0, 0},
    {"memory", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.memory), NULL, "record the change in memory during each call too, as XHProf does", 0, 0},
    {"allocations", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.allocations), NULL, "show what each stack allocates, and holds at the end and the peak", 0, 0},
    {"lines", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.lines), NULL, "give samples, or allocations, to lines of source", 0, 0},
    {"timeline", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.timeline), NULL, "also keep the calls in their order, as --html does by itself", 0, 0},
    {"segments", 0, RUNNING, IS(SWITCH, plan.segments), NULL, "measure the jobs that a worker marks as segments, by label", 0, 0},
    {"no-builtins", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.no_builtins), NULL, "count PHP's built-in functions as part of their callers", 0, 0},
    {"sample", 0, BENCHSEG_PROFILE, IS(SWITCH, profiler.sample), NULL, "sample the stack instead of tracing; --event chooses the clock", 0, 0},
    {"period", 0, BENCHSEG_PROFILE, IS(COUNT, profiler.period), "N", "nanoseconds, events or bytes between samples (default: 100000 ns)", 1, 2e9},
    {"events", 0, MEASURING, IS(LIST, target.php.events), "NAME,...", "count these perf events too, such as cycles,page-faults", 0, 0},
    {"counts", 0, MEASURING | BENCH, IS(METHOD, method), NULL, "count calls, allocations and queries instead of timing", 0, 0},
    {"instructions", 0, RUNNING | BENCH, IS(METHOD, method), NULL, "count CPU instructions, by PHP function, instead of timing", 0, 0},
    {"filter", 0, BENCH, IS(LIST, filters), "TEXT", "measure only the benchmarks whose names have this text or glob", 0, 0},
    {"profile", 0, BENCHSEG_COMPARE, IS(SWITCH, profiles), NULL, "trace both sides too, and judge the time of each function", 0, 0},
    {"profile", 0, RECORD, IS(SWITCH, profiles), NULL, "keep the call trees of the worst tests and routes, as --html does", 0, 0},
    {"callgrind", 0, RUNNING | BENCH, IS(METHOD, method), NULL, "count instructions with Valgrind's Callgrind, by C function", 0, 0},
    {"frames", 0, RUNNING, IS(SWITCH, target.php.frames), NULL, "with --callgrind: show the instructions of each PHP function", 0, 0},
    {"no-timing", 0, MEASURING, IS(SWITCH, plan.no_timing), NULL, "for instructions: skip the pass that times the script first", 0, 0},
    {"valgrind-option", 0, RUNNING, IS(LIST, target.valgrind_options), "OPTION", "pass an option to Valgrind, such as --cache-sim=yes", 0, 0},
    {"profile-dir", 0, MEASURING, IS(TEXT, profile_folder), "DIR", "with --callgrind: save Callgrind's files in this folder", 0, 0},

    {"php", 0, WITH_PHP | RECORD | BENCHSEG_INIT, IS(TEXT, target.php.choice.program), "PATH", "the php-cgi or php program (default: the one in PATH)", 0, 0},
    {"extension", 0, WITH_PHP | RECORD | BENCHSEG_INIT, IS(TEXT, target.php.choice.extension), "PATH", "the benchseg.so that was built for that PHP", 0, 0},
    {"define", 'd', WITH_PHP | RECORD, IS(DEFINE, target.php.choice.defines), "NAME=VALUE", "set a php.ini setting", 0, 0},
    {"jit", 0, WITH_PHP, IS(SWITCH, target.php.jit), NULL, "turn on OPcache's tracing JIT", 0, 0},
    {"cli", 0, RUNNING, IS(SWITCH, target.command_line), NULL, "run a command-line script with php instead of php-cgi", 0, 0},
    {"php-a", 0, BENCHSEG_COMPARE, IS(TEXT, target.sides[0].program), "PATH", "like --php, for A only", 0, 0},
    {"php-b", 0, BENCHSEG_COMPARE, IS(TEXT, target.sides[1].program), "PATH", "like --php, for B only", 0, 0},
    {"extension-a", 0, BENCHSEG_COMPARE, IS(TEXT, target.sides[0].extension), "PATH", "like --extension, for A only", 0, 0},
    {"extension-b", 0, BENCHSEG_COMPARE, IS(TEXT, target.sides[1].extension), "PATH", "like --extension, for B only", 0, 0},
    {"define-a", 0, BENCHSEG_COMPARE, IS(DEFINE, target.sides[0].defines), "NAME=VALUE", "like --define, for A only", 0, 0},
    {"define-b", 0, BENCHSEG_COMPARE, IS(DEFINE, target.sides[1].defines), "NAME=VALUE", "like --define, for B only", 0, 0},

    {"url", 0, RUNNING, IS(TEXT, target.request.url), "URL", "the URL that the script sees; no web server is involved", 0, 0},
    {"scenario", 0, BENCHSEG_RUN | BENCHSEG_PROFILE, IS(TEXT, scenario), "NAME", "use this scenario of benchseg.json, with its login and data", 0, 0},
    {"document-root", 0, RUNNING, IS(TEXT, target.request.document_root), "DIR", "the web server's document root, for a script in a subfolder", 0, 0},
    {"method", 0, RUNNING, IS(TEXT, target.request.method), "NAME", "the HTTP method (default: GET, or POST with --post)", 0, 0},
    {"post", 0, RUNNING, IS(TEXT, target.request.post), "FILE", "send this file as the body of the request", 0, 0},
    {"header", 0, RUNNING, IS(LIST, target.request.headers), "'NAME: VALUE'", "add a request header", 0, 0},
    {"cookie", 0, RUNNING, IS(LIST, target.request.cookies), "NAME=VALUE", "add a cookie", 0, 0},
    {"stdin", 0, RUNNING, IS(TEXT, target.standard_input), "FILE", "give each repeat of a command-line script this input", 0, 0},
    {"setup", 0, RUNNING & ~BENCHSEG_COMPARE, IS(TEXT, target.setup), "COMMAND", "run this shell command once, before anything is measured", 0, 0},
    {"prepare", 0, RUNNING, IS(TEXT, target.prepare), "COMMAND", "run this shell command before each request; it is not timed", 0, 0},

    {"expect-text", 0, RUNNING, IS(LIST, target.expected.texts), "TEXT", "fail unless the output of every request contains this text", 0, 0},
    {"accept-status", 0, RUNNING, IS(LIST, target.expected.statuses), "LIST", "accept these HTTP statuses, such as 404,500-503", 0, 0},
    {"accept-exit-code", 0, RUNNING, IS(LIST, target.expected.exit_codes), "LIST", "accept these exit codes, such as 1,2", 0, 0},
    {"save-output", 0, RUNNING, IS(TEXT, target.output_folder), "DIR", "save the last request's output in this folder, even if it failed", 0, 0},

    {"threshold", 0, JUDGING & ~BENCHSEG_CHECK, IS(THRESHOLD, thresholds), "[METRIC=]PERCENT", "the smallest change that counts (default: 1; 0.05 for instructions)", 0, 10000},
    {"threshold", 0, BENCHSEG_CHECK, IS(THRESHOLD, thresholds), "[METRIC=]PERCENT", "the smallest rise that fails (default: 10 for instructions and memory)", 0, 10000},
    {"metric", 0, JUDGING, IS(LIST, judged), "NAME", "a metric to judge (default: wall_ns, instructions, or all the counts)", 0, 0},
    {"check", 0, BENCHSEG_COMPARE | BENCH, IS(SWITCH, check), NULL, "exit with code 1 if B is worse", 0, 0},
    {"strict", 0, BENCHSEG_COMPARE | BENCHSEG_CHECK | BENCH, IS(SWITCH, strict), NULL, "exit with code 1 if B is worse or the result is inconclusive", 0, 0},
    {"accept", 0, BENCHSEG_CHECK, IS(LIST, accepted), "SCENARIO", "let this scenario pass with what the change costs, if its budgets hold", 0, 0},
    {"accepted-by", 0, BENCHSEG_CHECK, IS(TEXT, accepted_by), "TEXT", "with --accept: who or what the report says has accepted it", 0, 0},
    {"update-budgets", 0, BENCHSEG_CHECK, IS(SWITCH, updates_budgets), NULL, "write budgets into benchseg.json from what is measured, with some room", 0, 0},

    {"event", 0, EXPLORING, IS(TEXT, view.event), "NAME", "the cost to show, such as cpu, memory or cycles", 0, 0},
    {"sort", 0, EXPLORING, IS(CHOICE, view.sort), "self|total|inclusive", "sort by a function's own cost, or with what it calls", 0, 0},
    {"by", 0, EXPLORING, IS(CHOICE, view.regrouping.by), "symbol|class|namespace|package|file|binary", "add costs up by", 0, 0},
    {"own", 0, EXPLORING | RECORD | BENCHSEG_RUN, IS(LIST, own), "PATH", "count only the files here as the project's own code", 0, 0},
    {"only-own", 0, EXPLORING, IS(SWITCH, view.regrouping.only_own), NULL, "count libraries and built-ins as part of their callers", 0, 0},
    {"include", 0, EXPLORING, IS(LIST, view.regrouping.include), "GLOB", "count all but these functions as part of their callers", 0, 0},
    {"exclude", 0, EXPLORING, IS(LIST, view.regrouping.exclude), "GLOB", "count these functions as part of their callers", 0, 0},
    {"rename", 0, EXPLORING, IS(LIST, renames), "PATTERN=NAME", "give the functions that match this glob another name", 0, 0},
    {"function", 0, EXPLORING, IS(TEXT, view.function), "GLOB", "show these functions' callers and the functions that they call", 0, 0},
    {"bottom-up", 0, EXPLORING, IS(SWITCH, view.bottom_up), NULL, "show a tree from each function up to its callers", 0, 0},
    {"min-percent", 0, EXPLORING, IS(NUMBER, view.min_percent), "PERCENT", "hide smaller branches of a tree (default: 1)", 0, 100},
    {"limit", 0, EXPLORING, IS(INTEGER, outputs.limit), "N", "rows to show; 0 shows all (default: 10 or 40 on a terminal)", 0, 1e9},
    {"limit", 0, BENCHSEG_OF_A_PROJECT | BENCH | RECORD | BENCHSEG_RUN, IS(INTEGER, outputs.limit), "N", "rows to show in a table of functions or queries; 0 shows all", 0, 1e9},
    {"ignore", 0, RUNNING | RECORD, IS(LIST, ignored), "RULE[: GLOB]", "leave out a rule's findings, or those of some callers or tables", 0, 0},
    {"diff", 0, BENCHSEG_REPORT, IS(SWITCH, diff), NULL, "show what changed from the first profile to the second", 0, 0},
    {"label", 0, BENCHSEG_REPORT, IS(TEXT, selection.label), "LABEL", "use only the requests that have this label, or this test or route", 0, 0},
    {"no-labels", 0, BENCHSEG_REPORT, IS(SWITCH, selection.no_labels), NULL, "merge the profiles of requests that have different labels", 0, 0},
    {"segments", 0, BENCHSEG_REPORT, IS(SWITCH, plan.segments), NULL, "use the profiles of segments, and not those of requests", 0, 0},
    {"lines", 0, BENCHSEG_REPORT, IS(SWITCH, profiler.lines), NULL, "show the lines of source, and fail if the profile has none", 0, 0},
    {"metric", 0, BENCHSEG_REPORT, IS(TEXT, metric), "NAME", "the metric to summarise in a run log (default: wall_ns)", 0, 0},

    {"format", 0, BENCHSEG_VIEWING, IS(TEXT, outputs.format), "NAME", "table, tree, folded, callgrind, speedscope, pprof, xhprof, perfetto or json", 0, 0},
    {"output", 'o', BENCHSEG_VIEWING, IS(TEXT, outputs.report_path), "FILE", "write to this file; the file's extension chooses the format", 0, 0},
    {"save-source", 0, BENCHSEG_VIEWING, IS(SWITCH, saves_source), NULL, "with --lines: put the text of the source files into a saved profile", 0, 0},
    {"json", 0, REPORTING, IS(TEXT, outputs.files[BENCHSEG_JSON]), "FILE", "save all the data as JSON; - means standard output", 0, 0},
    {"csv", 0, REPORTING, IS(TEXT, outputs.files[BENCHSEG_CSV]), "FILE", "save a table as CSV", 0, 0},
    {"markdown", 0, REPORTING, IS(TEXT, outputs.files[BENCHSEG_MARKDOWN]), "FILE", "save the report as Markdown", 0, 0},
    {"html", 0, REPORTING, IS(TEXT, outputs.files[BENCHSEG_HTML]), "FILE", "save the report as one HTML page with charts", 0, 0},
    {"junit", 0, BENCHSEG_CHECK, IS(TEXT, outputs.files[BENCHSEG_JUNIT]), "FILE", "save the report as JUnit XML", 0, 0},
    {"annotations", 0, BENCHSEG_CHECK, IS(TEXT, outputs.files[BENCHSEG_ANNOTATIONS]), "FILE", "save the causes as workflow commands for GitHub Actions", 0, 0},
    {"schema", 0, BENCHSEG_INIT, IS(SWITCH, schema), NULL, "print the JSON Schema of benchseg.json, and write no file", 0, 0},
    {"help", 'h', BENCHSEG_ANY_COMMAND, IS(SWITCH, help), NULL, "show this help", 0, 0},
};
// clang-format on

const benchseg_option_rows benchseg_option_table = {rows, BENCHSEG_COUNT_OF(rows), 0};

const benchseg_option *benchseg_option_named(const char *name, int commands)
{
    BENCHSEG_EACH (const benchseg_option, option, benchseg_option_table) {
        if (option->commands & commands && strcmp(option->name, name) == 0) {
            return option;
        }
    }
    return NULL;
}

bool benchseg_option_is_key(const benchseg_option *option)
{
    benchseg_list not_of_run = BENCHSEG_LIST_OF("help", "limit", "scenario");
    benchseg_list of_compare =
        BENCHSEG_LIST_OF("threshold", "metric", "strict", "no-pin", "include", "exclude", "rename");

    return option->commands & BENCHSEG_RUN
               ? !benchseg_list_has(not_of_run, option->name)
               : option->commands & BENCHSEG_COMPARE && benchseg_list_has(of_compare, option->name);
}
