#include "cli/commands/acceptance.h"

#include <strings.h>

#include "cli/support/fail.h"

#define TRAILER "Benchseg-Accept"
#define BLANKS " \t\r"

static bool fits_any(const char *wanted, benchseg_list names)
{
    BENCHSEG_EACH (const char *, name, names) {
        if (benchseg_scenario_fits(wanted, *name)) {
            return true;
        }
    }
    return false;
}

void benchseg_check_acceptance(const benchseg_options *options, const benchseg_project *project)
{
    if (options->accepted_by && options->accepted.count == 0) {
        benchseg_fail("--accepted-by needs --accept");
    }
    if (options->accepted.count > 0 && !options->against) {
        benchseg_fail("--accept needs --against; to raise a budget, use --update-budgets");
    }
    BENCHSEG_EACH (const char *, wanted, options->accepted) {
        if (!fits_any(*wanted, project->names)) {
            benchseg_fail("--accept: " BENCHSEG_PROJECT_FILE
                          " has no scenario \"%s\"%s\nIt has: %s",
                          *wanted, benchseg_suggestion(*wanted, project->names),
                          benchseg_list_join(project->names, ", "));
        }
    }
}

static void accept_named(benchseg_suite *suite, const char *wanted, const char *by)
{
    BENCHSEG_EACH (benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->reasons.count > 0 && !outcome->accepted_by &&
            benchseg_scenario_fits(wanted, outcome->scenario->name)) {
            outcome->accepted_by = by;
        }
    }
}

typedef struct {
    const char *scenario, *reason;
} trailer;

/* A name may have spaces, so it is the most words that name a scenario, or else the first. A lone
 * star would take in the start of its reason. */
static trailer split(const char *value, benchseg_list names)
{
    const char *quote = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    size_t length = strcspn(value, BLANKS);

    for (size_t end = 1; !quote && !benchseg_starts_with(value, "* ") && end <= strlen(value);
         end++) {
        bool ends_word = !value[end] || strchr(BLANKS, value[end]) ||
                         (strchr(":,", value[end]) && strchr(BLANKS, value[end + 1]));

        length = ends_word && fits_any(benchseg_intern(value, end), names) ? end : length;
    }
    const char *rest = quote ? quote + 1 : value + length;

    rest += *rest == ':' || *rest == ',';
    return (trailer){quote ? benchseg_intern(value + 1, (size_t)(quote - value - 1))
                           : benchseg_intern(value, length),
                     rest + strspn(rest, BLANKS)};
}

static void follow(benchseg_suite *suite, const char *hash, const char *value, benchseg_list names)
{
    const char *commit = benchseg_string("commit %s", benchseg_short_hash(hash));
    trailer found = split(value, names);

    if (fits_any(found.scenario, names)) {
        accept_named(suite, found.scenario,
                     *found.reason ? benchseg_string("%s: %s", commit, found.reason) : commit);
        return;
    }
    const char *suggestion = benchseg_suggestion(found.scenario, names);

    benchseg_list_add_once(&suite->warnings,
                           benchseg_string("The " TRAILER
                                           " of %s names \"%s\", which is not a scenario%s",
                                           commit, found.scenario, *suggestion ? suggestion : "."));
}

/* A squash merge leaves the trailers of its commits in the middle, where git sees none. It may
 * indent them, or make them the items of a list. */
static benchseg_list values_in(const char *lines)
{
    benchseg_list values = {0};

    for (char *rest = benchseg_string("%s", lines), *line; (line = strsep(&rest, "\n"));) {
        for (size_t end = strlen(line); end > 0 && strchr(BLANKS, line[end - 1]);) {
            line[--end] = '\0';
        }
        line += strspn(line, BLANKS "*");
        if (strncasecmp(line, TRAILER ":", strlen(TRAILER ":")) == 0) {
            line += strlen(TRAILER ":");
            benchseg_list_add(&values, line + strspn(line, BLANKS));
        }
    }
    return values;
}

/* Where a shallow clone has cut the base's history off, its older commits seem to come after it. */
static bool is_since_base(benchseg_repository repository, const char *base, const char *hash)
{
    const char *head = benchseg_git_line(BENCHSEG_GIT(repository.top, "rev-parse", "HEAD"));

    return (head && strcmp(head, hash) == 0) || benchseg_merge_base(repository, base, hash);
}

static void follow_trailers(const benchseg_open_project *project, benchseg_suite *suite)
{
    const char *search = "--grep=" TRAILER;
    const char *format = "--format=%H%x00%(trailers:key=" TRAILER ",unfold)%n%B";
    benchseg_list fields = benchseg_git_records(
        BENCHSEG_GIT(project->repository.top, "log", "-z", "--encoding=UTF-8", "--ignore-missing",
                     "--regexp-ignore-case", search, format,
                     benchseg_string("%s..HEAD", suite->base_hash), "--"));

    for (size_t i = 0; i + 1 < fields.count; i += 2) {
        const char *hash = fields.items[i];
        benchseg_list values = values_in(fields.items[i + 1]);

        if (values.count > 0 && !is_since_base(project->repository, suite->base_hash, hash)) {
            benchseg_list_add_once(
                &suite->warnings,
                benchseg_string("The " TRAILER " of commit %s does not count, as this clone "
                                "cannot tell whether the base has that commit. Fetch more "
                                "of it, as with \"git fetch --unshallow\".",
                                benchseg_short_hash(hash)));
            continue;
        }
        BENCHSEG_EACH (const char *, value, values) {
            follow(suite, hash, *value, project->file.names);
        }
    }
}

void benchseg_accept(const benchseg_options *options, const benchseg_open_project *project,
                     benchseg_suite *suite)
{
    if (suite->base_hash) {
        follow_trailers(project, suite);
    }
    BENCHSEG_EACH (const char *, wanted, options->accepted) {
        accept_named(suite, *wanted, options->accepted_by ? options->accepted_by : "--accept");
    }
}
