#include "cli/model/side_names.h"

static const benchseg_side_name working_tree = {"the working tree", "The working tree", "now",
                                                "now"};

void benchseg_name_side(benchseg_result *result, const char *ref)
{
    if (result) {
        result->side_name = ref ? ref : working_tree.text;
    }
}

static benchseg_side_name name_of(const benchseg_result *result, const char *letter)
{
    const char *name = result && result->side_name ? result->side_name : letter;

    return name == working_tree.text
               ? working_tree
               : (benchseg_side_name){name, name, name, benchseg_string("in %s", name)};
}

benchseg_side_names benchseg_names_of(const benchseg_result *a, const benchseg_result *b)
{
    return (benchseg_side_names){name_of(a, "A"), name_of(b, "B")};
}
