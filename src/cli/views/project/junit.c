#include "cli/views/project/junit.h"

#include <string.h>

#include "cli/views/document/renderers.h"
#include "cli/views/project/outcome_view.h"
#include "cli/views/project/reasons_view.h"
#include "format/text/escape.h"

/* XML has no way to spell U+FFFE and U+FFFF. */
static const char *as_xml(const char *line)
{
    benchseg_text printable = {0};
    benchseg_text xml = {0};

    line = benchseg_replace(benchseg_replace(line, "\xef\xbf\xbe", "\\xef\\xbf\\xbe"),
                            "\xef\xbf\xbf", "\\xef\\xbf\\xbf");
    benchseg_escape_line(&printable, line, strlen(line));
    benchseg_escape_html(&xml, benchseg_keep_text(&printable));
    return benchseg_keep_text(&xml);
}

static void write_evidence(benchseg_text *out, const benchseg_suite *suite,
                           const benchseg_outcome *outcome)
{
    benchseg_document document = {.row_limit = SIZE_MAX};

    if (outcome->error) {
        benchseg_show_error(&document, outcome->error);
    } else {
        benchseg_show_reasons(&document, suite, outcome, (benchseg_list){0});
        benchseg_add_break(&document);
        benchseg_show_evidence(&document, outcome);
    }
    benchseg_text text = benchseg_render_text(&document, false);

    benchseg_document_destroy(&document);
    for (char *rest = benchseg_keep_text(&text); rest && *rest;) {
        benchseg_text_format(out, "%s\n", as_xml(strsep(&rest, "\n")));
    }
}

static void write_case(benchseg_text *out, const benchseg_suite *suite,
                       const benchseg_outcome *outcome)
{
    const char *summary = as_xml(benchseg_outcome_summary(outcome));
    const char *tag = outcome->error ? "error" : "failure";

    benchseg_text_format(out, "    <testcase name=\"%s\" classname=\"benchseg\" time=\"%.3f\">\n",
                         as_xml(outcome->scenario->name),
                         outcome->result ? outcome->result->seconds : 0);
    if (benchseg_has_passed(outcome)) {
        benchseg_text_format(out, "      <system-out>%s%s</system-out>\n",
                             outcome->reasons.count > 0 ? "accepted: " : "", summary);
    } else {
        benchseg_text_format(out, "      <%s message=\"%s\">", tag, summary);
        write_evidence(out, suite, outcome);
        benchseg_text_format(out, "</%s>\n", tag);
    }
    benchseg_text_add(out, "    </testcase>\n");
}

void benchseg_junit_write(benchseg_text *out, const benchseg_suite *suite)
{
    benchseg_suite_tally tally = benchseg_tally_suite(suite);
    const char *totals = benchseg_string(
        "name=\"benchseg\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%.3f\"",
        suite->outcomes.count, tally.failed, tally.unmeasured, suite->seconds);

    benchseg_text_format(
        out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s>\n",
        totals, totals);
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        write_case(out, suite, outcome);
    }
    benchseg_text_add(out, "  </testsuite>\n</testsuites>\n");
}
