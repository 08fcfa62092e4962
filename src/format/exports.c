#include "format/exports.h"

#include <string.h>

#include "core/graph/graph_of_profile.h"
#include "core/util/array.h"
#include "format/callgrind.h"
#include "format/profile_json.h"
#include "format/text/row_table.h"
#include "format/text/tree_text.h"

static void write_tree(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_tree_text(out, profile, 0, BENCHSEG_USUAL_MIN_PERCENT);
}

static void write_callgrind(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_graph graph = {0};

    if (benchseg_graph_of_profile(&graph, profile)) {
        benchseg_callgrind_write(out, &graph);
    } else {
        out->out_of_memory = true;
    }
    benchseg_graph_destroy(&graph);
}

static void write_json(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_profile_json(out, profile, (benchseg_profile_origin){0});
}

static const benchseg_export exports[] = {
    {"table", benchseg_profile_table},         {"tree", write_tree},
    {"folded", benchseg_write_folded},         {"callgrind", write_callgrind},
    {"speedscope", benchseg_write_speedscope}, {"pprof", benchseg_write_pprof},
    {"xhprof", benchseg_write_xhprof},         {"json", write_json},
};

const benchseg_export *benchseg_export_named(const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(exports); i++) {
        if (strcmp(name, exports[i].name) == 0) {
            return &exports[i];
        }
    }
    return NULL;
}

void benchseg_export_choices(benchseg_text *out)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(exports); i++) {
        benchseg_text_format(out, "%s%s", i ? ", " : "", exports[i].name);
    }
}
