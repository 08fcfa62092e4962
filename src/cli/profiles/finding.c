#include "cli/profiles/finding.h"

#include <string.h>

#include "cli/support/fail.h"

// clang-format off
const benchseg_rule_info benchseg_rules[BENCHSEG_RULE_COUNT] = {
    [BENCHSEG_NOT_PRODUCTION]  = {"not-production",  "Not as in production",   "Measure with the settings and the caches of production, or the figures are not those that users get."},
    [BENCHSEG_REGEX_LIMIT]     = {"regex-limit",     "A pattern that gives up", "Its answer is wrong as well as slow, so rewrite the pattern to backtrack less."},
    [BENCHSEG_GROWTH]          = {"growth",          "A cost that grows",      "Look up by key, or load the rows together, instead of going through all of them for each."},
    [BENCHSEG_A_SLEEP]         = {"sleep",           "A sleep",                "A worker can serve nobody meanwhile, so wait in a queue or in the client."},
    [BENCHSEG_QUERY_IN_LOOP]   = {"query-in-loop",   "A query in a loop",      "Send one query for all of them, before the loop."},
    [BENCHSEG_TABLE_SCAN]      = {"table-scan",      "A table scan",           "Add an index that fits its condition or its order, unless the table stays small."},
    [BENCHSEG_MANY_ROWS]       = {"many-rows",       "Many rows",              "Give it a WHERE or a LIMIT, or let the database add the rows up."},
    [BENCHSEG_SUBPROCESS]      = {"subprocess",      "A child process",        "Do its work in PHP or in a queue, or cache its result."},
    [BENCHSEG_CALL_IN_LOOP]    = {"call-in-loop",    "A call in a loop",       "Ask for all of them at once, in a batch or a pipeline."},
    [BENCHSEG_DUPLICATE_QUERY] = {"duplicate-query", "A repeated query",       "Keep its result for the rest of the request."},
};
// clang-format on

benchseg_rule benchseg_rule_named(const char *name)
{
    benchseg_rule rule = 0;

    while (rule < BENCHSEG_RULE_COUNT && strcmp(benchseg_rules[rule].name, name) != 0) {
        rule++;
    }
    return rule;
}

benchseg_list benchseg_rule_names(void)
{
    benchseg_list names = {0};

    for (int rule = 0; rule < BENCHSEG_RULE_COUNT; rule++) {
        benchseg_list_add(&names, benchseg_rules[rule].name);
    }
    return names;
}

typedef struct {
    const char *rule, *glob; /* the second is NULL for all of a rule's findings */
} ignore_entry;

static ignore_entry parse_entry(const char *text)
{
    const char *colon = strchr(text, ':');

    return colon ? (ignore_entry){benchseg_intern(text, (size_t)(colon - text)),
                                  colon + 1 + strspn(colon + 1, " ")}
                 : (ignore_entry){text, NULL};
}

void benchseg_check_ignored(benchseg_list ignored)
{
    BENCHSEG_EACH (const char *, text, ignored) {
        const char *rule = parse_entry(*text).rule;

        if (benchseg_rule_named(rule) == BENCHSEG_RULE_COUNT) {
            benchseg_fail("\"ignore\" names the rule \"%s\", but the rules are %s%s", rule,
                          benchseg_list_join(benchseg_rule_names(), ", "),
                          benchseg_suggestion(rule, benchseg_rule_names()));
        }
    }
}

bool benchseg_is_ignored(benchseg_finding *finding, benchseg_list ignored)
{
    BENCHSEG_EACH (const char *, text, ignored) {
        ignore_entry entry = parse_entry(*text);
        benchseg_list tables = {0};

        if (benchseg_rule_named(entry.rule) != finding->rule) {
            continue;
        }
        if (!entry.glob || benchseg_name_matches(entry.glob, finding->text) ||
            (finding->place.name && benchseg_name_matches(entry.glob, finding->place.name))) {
            return true;
        }
        BENCHSEG_EACH (const char *, table, finding->tables) {
            if (!benchseg_name_matches(entry.glob, *table)) {
                benchseg_list_add(&tables, *table);
            } else if (finding->rule != BENCHSEG_TABLE_SCAN) {
                return true;
            }
        }
        if (finding->tables.count > 0 && tables.count == 0) {
            return true;
        }
        finding->tables = tables;
    }
    return false;
}

/* Times would give another order on each run. */
static bool is_graver(const benchseg_finding *one, const benchseg_finding *other)
{
    return one->rule != other->rule     ? one->rule < other->rule
           : one->calls != other->calls ? one->calls > other->calls
                                        : strcmp(one->text, other->text) < 0;
}

void benchseg_add_finding(benchseg_findings *findings, benchseg_finding finding,
                          benchseg_list ignored)
{
    if (benchseg_is_ignored(&finding, ignored)) {
        return;
    }
    size_t place = findings->count;

    BENCHSEG_APPEND(*findings, finding);
    for (; place > 0 && is_graver(&finding, &findings->items[place - 1]); place--) {
        findings->items[place] = findings->items[place - 1];
    }
    findings->items[place] = finding;
}
