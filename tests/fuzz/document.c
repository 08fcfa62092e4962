/* Results, comparisons and profiles. */
#include "fuzz.h"

#include <string.h>

#include "cli/model/comparison.h"
#include "cli/model/result.h"
#include "cli/views/comparison_view.h"
#include "cli/views/result_view.h"

void fuzz(benchseg_input *input, const char *bytes, size_t length)
{
    benchseg_text text = {0};

    benchseg_text_append(&text, bytes, length);
    text = (benchseg_text){.bytes = benchseg_keep_text(&text), .length = length};
    input->document = benchseg_json_parse_document(&text, input->name);

    if (strcmp(benchseg_input_format(input), BENCHSEG_RESULT_FORMAT) == 0) {
        benchseg_comparison_terms terms = {.metric = benchseg_result_main_metric(input->document),
                                           .threshold = -1};
        benchseg_result_adopt(input->document, input->name);
        fuzz_view(&benchseg_result_view, input->document);
        input->document = benchseg_compare(input->document, json_incref(input->document), terms);
    }
    if (strcmp(benchseg_input_format(input), BENCHSEG_COMPARISON_FORMAT) == 0) {
        benchseg_comparison_adopt(input->document, input->name);
        fuzz_view(&benchseg_comparison_view, input->document);
    } else {
        fuzz_profile(input);
    }
}
