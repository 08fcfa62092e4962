/* All JSON but logs: results, comparisons, recordings, and profiles of any tool. */
#include "fuzz.h"

#include <string.h>

#include "cli/judging/caveats.h"
#include "cli/judging/explanation.h"
#include "cli/judging/result_comparison.h"
#include "cli/storage/comparison_file.h"
#include "cli/storage/json/document.h"
#include "cli/storage/recording_file.h"
#include "cli/storage/result_file.h"
#include "cli/views/comparison_view.h"
#include "cli/views/recording_view.h"
#include "cli/views/result_view.h"

void fuzz(benchseg_input *input)
{
    const benchseg_json *document = input->document;

    if (!document) {
        return;
    }
    if (strcmp(benchseg_document_format(document), BENCHSEG_RESULT_FORMAT) == 0) {
        benchseg_result *result = benchseg_result_read(document, input->name);
        benchseg_comparison_terms terms = {0};
        benchseg_comparison *comparison = benchseg_compare(result, result, terms);

        benchseg_add_caveats(comparison, false);
        benchseg_explain(comparison, (benchseg_profile_options){0});
        fuzz_view(&benchseg_result_view, result);
        fuzz_view(&benchseg_comparison_view, comparison);
    } else if (strcmp(benchseg_document_format(document), BENCHSEG_COMPARISON_FORMAT) == 0) {
        benchseg_comparison *comparison = benchseg_comparison_read(document, input->name);

        fuzz_view(&benchseg_comparison_view, comparison);
        benchseg_explain(comparison, (benchseg_profile_options){0});
        fuzz_view(&benchseg_comparison_view, comparison);
    } else if (strcmp(benchseg_document_format(document), BENCHSEG_RECORDING_FORMAT) == 0) {
        fuzz_view(&benchseg_recording_view, benchseg_recording_read(document, input->name));
    } else {
        fuzz_profile(input);
    }
}
