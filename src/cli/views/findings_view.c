#include "cli/views/findings_view.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/model/operation_list.h"
#include "cli/views/profile/short_names.h"

enum {
    USUAL_FINDINGS = 5,
    TEXT_BYTES = 120,
};

const char *benchseg_shortened_operation(const benchseg_document *document, const char *text,
                                         size_t room)
{
    const char *from =
        strncasecmp(text, "SELECT ", 7) == 0 ? benchseg_outer_clause(text, " FROM ") : NULL;
    benchseg_text shorter = {0};

    if (document->wraps) {
        return text;
    }
    if (strlen(text) > room && from && from - text > (ptrdiff_t)strlen("SELECT ...")) {
        text = benchseg_string("%.6s ...%s", text, from);
    }
    benchseg_text_abridge(&shorter, text, strlen(text), room / 2, room / 2);
    return benchseg_keep_text(&shorter);
}

void benchseg_tell_finding(benchseg_document *document, const benchseg_finding *finding,
                           benchseg_style style)
{
    const benchseg_rule_info *rule = &benchseg_rules[finding->rule];
    bool is_of_function = finding->place.name && strcmp(finding->place.name, finding->text) == 0;

    benchseg_add_text(document, style, "%s%s: ", rule->title,
                      finding->is_new ? ", which is new" : "");
    if (is_of_function) {
        benchseg_name_function(document, finding->place);
    } else {
        benchseg_extend_text(document, "`%s`",
                             benchseg_shortened_operation(document, finding->text, TEXT_BYTES));
    }
    benchseg_extend_text(document, " %s", finding->detail);
    for (size_t i = 0; finding->rule == BENCHSEG_TABLE_SCAN && i < finding->tables.count; i++) {
        benchseg_extend_text(document, "%s `%s`", i == 0 ? "" : " and", finding->tables.items[i]);
    }
    if (finding->wall_ns != BENCHSEG_ABSENT) {
        benchseg_extend_text(document, " (%s)",
                             benchseg_quantity((double)finding->wall_ns, BENCHSEG_NANOSECONDS));
    }
    if (finding->place.name && !is_of_function) {
        benchseg_extend_text(document, ", from ");
        benchseg_name_function(document, finding->place);
    }
    benchseg_extend_text(document, ".");
}

void benchseg_show_finding(benchseg_document *document, const benchseg_finding *finding)
{
    const benchseg_rule_info *rule = &benchseg_rules[finding->rule];

    benchseg_tell_finding(document, finding, BENCHSEG_DOUBTFUL);
    benchseg_add_text(document, BENCHSEG_DETAIL, "%s [%s]", rule->advice, rule->name);
}

void benchseg_count_further_findings(benchseg_document *document, size_t count, size_t shown)
{
    if (count > shown) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "There %s %zu more; --limit 0 shows all.",
                          count - shown == 1 ? "is" : "are", count - shown);
    }
}

void benchseg_show_findings(benchseg_document *document, benchseg_findings findings,
                            bool are_compared)
{
    size_t limit = benchseg_row_limit(document, USUAL_FINDINGS);
    size_t wanted = 0;

    BENCHSEG_EACH (const benchseg_finding, finding, findings) {
        if (!are_compared || finding->is_new || document->wants_all) {
            if (wanted == 0) {
                benchseg_add_text(document, BENCHSEG_HEADING, "Findings");
                benchseg_add_break(document);
            }
            if (wanted++ < limit) {
                benchseg_show_finding(document, finding);
            }
        }
    }
    benchseg_count_further_findings(document, wanted, limit);
    if (wanted > 0) {
        benchseg_add_break(document);
    }
}
