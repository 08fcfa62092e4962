#include "cli/profiles/bare_addresses.h"

#include <string.h>

#include "cli/support/arena.h"
#include "cli/support/files.h"
#include "core/util/array.h"

#define LEAST_SHARE 0.01

static const char *binary_of(const benchseg_functions *functions, uint32_t function)
{
    return benchseg_symbol_text(functions, functions->items[function].binary);
}

static const char *group_of(const char *binary)
{
    return *binary ? benchseg_string("[%s]", benchseg_base_name(binary)) : BENCHSEG_GENERATED_CODE;
}

const char *benchseg_group_of_address(const benchseg_functions *functions, uint32_t function)
{
    const char *name = benchseg_function_name(functions, function)->bytes;
    size_t digits = benchseg_starts_with(name, "0x") ? strspn(name + 2, "0123456789abcdef") : 0;

    return (digits == 8 || digits == 16) && strchr("'", name[2 + digits])
               ? group_of(binary_of(functions, function))
               : NULL;
}

bool benchseg_is_address_group(const benchseg_functions *functions, uint32_t function)
{
    const char *name = benchseg_function_name(functions, function)->bytes;

    return (*name == '[' || *name == '(') &&
           strcmp(name, group_of(binary_of(functions, function))) == 0;
}

static const char *package_with_symbols(const char *binary)
{
    static const char *const programs[][2] = {
        {"/usr/bin/php", "cli"}, {"/usr/bin/php-cgi", "cgi"}, {"/usr/sbin/php-fpm", "fpm"}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(programs); i++) {
        const char *version =
            benchseg_starts_with(binary, programs[i][0]) ? binary + strlen(programs[i][0]) : "";

        if (*version && !version[strspn(version, "0123456789.")]) {
            return benchseg_string("the package php%s-%s-dbgsym", version, programs[i][1]);
        }
    }
    return benchseg_starts_with(benchseg_base_name(binary), "libc.so")
               ? "the package libc6-dbg"
               : "PACKAGE-dbgsym, where PACKAGE is what \"dpkg -S\" says of that file";
}

const char *benchseg_advise_on_symbols(const benchseg_flat *flat)
{
    double most = LEAST_SHARE * (double)flat->totals[0];
    const char *binary = NULL;

    for (uint32_t i = 0; i < flat->self.rows; i++) {
        double cost = (double)*benchseg_costs_row(&flat->self, i);

        if (cost > most && *binary_of(flat->functions, i) == '/' &&
            benchseg_is_address_group(flat->functions, i)) {
            most = cost;
            binary = binary_of(flat->functions, i);
        }
    }
    return binary ? benchseg_string("%s stands for all the functions of %s that have no symbol. On "
                                    "Debian, their names are in %s.",
                                    group_of(binary), binary, package_with_symbols(binary))
                  : NULL;
}
