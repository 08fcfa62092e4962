#include "core/util/code_roles.h"

#include <stddef.h>

#include "core/util/paths.h"

/* Each list ends in a NULL. */
static const char *const libraries[] = {"/vendor/", "/usr/share/php/", "phar://", NULL};
static const char *const migrations[] = {"/migrations/", "/Migrations/", NULL};
static const char *const fixtures[] = {"/database/factories/", "/database/seeders/",
                                       "/database/seeds/", "/DataFixtures/", NULL};
static const char *const tests[] = {"/tests/",   "/Tests/",   "/test/", "/spec/", "/e2e/",
                                    "/cypress/", "/phpunit.", ".spec.", NULL};
static const char *const makers_of_data[] = {"Factory", "Fixture", "Seeder",
                                             "Builder", "Mother",  NULL};

static bool has_any(const char *text, const char *const *parts)
{
    while (*parts && !strstr(text, *parts)) {
        parts++;
    }
    return *parts != NULL;
}

benchseg_code_role benchseg_role_of_path(const char *path)
{
    const char *name = benchseg_base_name(path);

    if (has_any(path, libraries)) {
        return BENCHSEG_LIBRARY_CODE;
    }
    if (has_any(path, tests)) {
        return has_any(name, makers_of_data) && !strstr(name, "Test.") ? BENCHSEG_FIXTURE_CODE
                                                                       : BENCHSEG_TEST_CODE;
    }
    return has_any(path, migrations) ? BENCHSEG_MIGRATION_CODE
           : has_any(path, fixtures) ? BENCHSEG_FIXTURE_CODE
                                     : BENCHSEG_APPLICATION_CODE;
}
