/* What a file is for in a project with tests, by the usual names of folders and classes. */
#ifndef BENCHSEG_CORE_UTIL_CODE_ROLES_H
#define BENCHSEG_CORE_UTIL_CODE_ROLES_H

typedef enum {
    BENCHSEG_APPLICATION_CODE,
    BENCHSEG_LIBRARY_CODE,
    BENCHSEG_TEST_CODE,
    BENCHSEG_FIXTURE_CODE, /* it makes the data of tests, as a factory or a seeder does */
    BENCHSEG_MIGRATION_CODE,
} benchseg_code_role;

/* `path` starts at the project's folder, with a slash. */
benchseg_code_role benchseg_role_of_path(const char *path);

#endif
