#include "cli/model/edits.h"

#define TESTS                                                                                      \
    "*/[Tt]est/*", "*/[Tt]ests/*", "*/spec/*", "*Test.php", "*/phpunit.xml*", "*/.phpunit*"
#define MANUALS                                                                                    \
    "*/doc/*", "*/docs/*", "*.md", "*.markdown", "*.rst", "*/[Cc][Hh][Aa][Nn][Gg][Ee][Ll][Oo][Gg]*"
#define FOR_BROWSERS                                                                               \
    "*.js", "*.ts", "*.vue", "*.css", "*.scss", "*.sass", "*.less", "*.map", "*.svg",              \
        "*/package*.json"
#define FOR_TOOLS                                                                                  \
    "*/.git*", "*/.editorconfig", "*/phpstan*", "*/phpcs*", "*/Makefile", "*/Dockerfile*"

bool benchseg_may_cost(const benchseg_edit *edit)
{
    return edit->was_run ||
           !benchseg_matches_any(benchseg_string("/%s", benchseg_edited_file(edit)),
                                 BENCHSEG_LIST_OF(TESTS, MANUALS, FOR_BROWSERS, FOR_TOOLS));
}
