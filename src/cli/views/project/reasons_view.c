#include "cli/views/project/reasons_view.h"

#include <inttypes.h>
#include <string.h>

#include "cli/views/findings_view.h"
#include "cli/views/profile/short_names.h"
#include "cli/views/recording_view.h"

enum {
    REASONS_IN_FULL = 2,
    FURTHER_REASONS = 3,
    OPERATION_BYTES = 110,
};

static bool breaks_a_budget(const benchseg_outcome *outcome)
{
    return benchseg_is_about_a_budget(&outcome->reasons.items[outcome->reasons.count - 1]);
}

static bool has_one_suspect(const benchseg_reason *one, const benchseg_reason *other)
{
    return one->suspects.count > 0 && other->suspects.count > 0 &&
           one->suspects.items->edit == other->suspects.items->edit;
}

bool benchseg_share_a_cause(const benchseg_outcome *one, const benchseg_outcome *other)
{
    const benchseg_reason *first = one->reasons.items;
    const benchseg_reason *second = other->reasons.items;

    return benchseg_has_passed(one) == benchseg_has_passed(other) &&
           breaks_a_budget(one) == breaks_a_budget(other) &&
           benchseg_is_about_a_budget(first) == benchseg_is_about_a_budget(second) &&
           (has_one_suspect(first, second) || (first->operation && second->operation &&
                                               strcmp(first->operation, second->operation) == 0));
}

static void name_line(benchseg_document *document, const char *file, uint32_t line)
{
    benchseg_extend_text(document, line ? "%s:%" PRIu32 : "%s", file, line);
}

/* A closure, a template or a script has no name but its file's. */
static void name_function(benchseg_document *document, const char *name)
{
    if (*name != '{' && !strpbrk(name, "./(")) {
        benchseg_extend_text(document, ", `%s()`", benchseg_shortest_name(name));
    }
}

void benchseg_name_edit(benchseg_document *document, const benchseg_edit *edit, uint32_t line)
{
    name_line(document, benchseg_edited_file(edit), edit->files[1] ? line : 0);
    if (edit->is_function) {
        name_function(document, edit->name);
    } else if (edit->kind == BENCHSEG_EDITED_PACKAGE) {
        benchseg_extend_text(document, ", `%s`", edit->name);
    }
}

static const char *what_was_done(const benchseg_edit *edit)
{
    const char *const *versions = edit->versions;

    if (versions[0] && versions[1]) {
        return benchseg_string("which went from %s to %s", versions[0], versions[1]);
    }
    return edit->ranges[0].first == 0   ? "which you added"
           : edit->ranges[1].first == 0 ? "which you removed"
                                        : "which you edited";
}

static void tell_what_was_done(benchseg_document *document, const benchseg_suspect *suspect)
{
    benchseg_extend_text(document, ", %s%s%s", what_was_done(suspect->edit),
                         suspect->effect ? ": " : "", suspect->effect ? suspect->effect : "");
}

/* Returns whether that has named the first suspect too. */
static bool show_place(benchseg_document *document, const benchseg_suite *suite,
                       const benchseg_reason *reason)
{
    const char *inside = benchseg_string("%s/", suite->folder);
    const char *file = reason->place.file;
    const benchseg_suspect *suspect = reason->suspects.items;

    file += benchseg_starts_with(file, inside) ? strlen(inside) : 0;
    bool is_edited = reason->suspects.count > 0 && suspect->line == reason->place.line &&
                     strcmp(suspect->file, file) == 0;

    benchseg_add_text(document, BENCHSEG_DETAIL, reason->operation ? "from " : "paid in ");
    name_line(document, file, reason->place.line);
    name_function(document, reason->place.name);
    if (is_edited) {
        tell_what_was_done(document, suspect);
    }
    if (reason->detail) {
        benchseg_extend_text(document, "; %s", reason->detail);
    }
    return is_edited;
}

static void show_reason(benchseg_document *document, const benchseg_suite *suite,
                        const benchseg_reason *reason, bool has_suspects)
{
    if (reason->operation) {
        benchseg_add_text(
            document, BENCHSEG_DETAIL, "%s`%s`",
            reason->calls > 1
                ? benchseg_string("%s x ", benchseg_quantity((double)reason->calls, BENCHSEG_COUNT))
                : "",
            benchseg_shortened_operation(&(benchseg_document){0}, reason->operation,
                                         OPERATION_BYTES));
    }
    size_t named = reason->place.name && *reason->place.file && show_place(document, suite, reason);

    for (size_t i = named; has_suspects && i < reason->suspects.count; i++) {
        const benchseg_suspect *suspect = &reason->suspects.items[i];

        benchseg_add_text(document, BENCHSEG_DETAIL, "%s ",
                          i > 0               ? "or since"
                          : suspect->is_guess ? "perhaps since"
                                              : "since");
        benchseg_name_edit(document, suspect->edit, suspect->line);
        tell_what_was_done(document, suspect);
    }
    if (reason->hits.count > 0) {
        benchseg_add_text(document, BENCHSEG_DETAIL, "in ");
        benchseg_name_some(document, reason->hits);
    }
}

/* The name can be pasted into a shell. */
static const char *as_argument(const char *name)
{
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")]
               ? benchseg_string("'%s'", benchseg_replace(name, "'", "'\\''"))
               : name;
}

static void show_next_steps(benchseg_document *document, const benchseg_suite *suite,
                            const benchseg_outcome *outcome, benchseg_list alike)
{
    const benchseg_reason *first = outcome->reasons.items;
    benchseg_list flags = {0};

    benchseg_list_add(&flags, as_argument(outcome->scenario->name));
    BENCHSEG_EACH (const char *, name, alike) {
        benchseg_list_add(&flags, as_argument(*name));
    }
    if (first->advice) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", first->advice);
    }
    if (!benchseg_is_about_a_budget(first) && !outcome->accepted_by && suite->base) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "If it is meant to be so, accept it with `--accept %s`, or with the "
                          "commit trailer `Benchseg-Accept: %s REASON`%s.",
                          benchseg_list_join(flags, " --accept "), outcome->scenario->name,
                          alike.count > 0 ? " and one for each other scenario" : "");
    }
    if (breaks_a_budget(outcome)) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "If the budget is too small, raise it with `benchseg check "
                          "--update-budgets %s`.",
                          benchseg_list_join(flags, " "));
    }
}

void benchseg_show_reasons(benchseg_document *document, const benchseg_suite *suite,
                           const benchseg_outcome *outcome, benchseg_list alike)
{
    const benchseg_reason *first = outcome->reasons.items;
    benchseg_list further = {0};
    size_t in_full = 1;
    size_t left_out = 0;

    show_reason(document, suite, first, true);
    for (const benchseg_reason *reason = first + 1; reason < first + outcome->reasons.count;
         reason++) {
        if (((reason->operation && reason->advice) || reason->hits.count > 0) &&
            in_full < benchseg_row_limit(document, REASONS_IN_FULL)) {
            benchseg_add_text(document, BENCHSEG_NORMAL, "Also, %s:", reason->text);
            show_reason(document, suite, reason, !has_one_suspect(first, reason));
            in_full++;
        } else if (further.count < benchseg_row_limit(document, FURTHER_REASONS) &&
                   strcmp(reason->text, first->text) != 0) {
            benchseg_list_add(&further, reason->text);
        } else {
            left_out++;
        }
    }
    if (further.count > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Also: %s.",
                          benchseg_list_join(further, "; "));
    }
    if (left_out > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "There %s %zu further reason%s; --limit 0 shows all.",
                          left_out == 1 ? "is" : "are", left_out, left_out == 1 ? "" : "s");
    }
    if (alike.count > 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "The same cause hits %s.",
                          benchseg_enumerate(alike));
    }
    if (benchseg_has_passed(outcome)) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "It was accepted by %s.",
                          outcome->accepted_by);
    } else {
        show_next_steps(document, suite, outcome, alike);
    }
}
