#include "php/xdebug.h"

#include <stdatomic.h>

#include "php.h"

#include "php/warning.h"

static _Atomic bool is_settled;

void benchseg_never_warn_of_xdebug(void)
{
    is_settled = true;
}

void benchseg_warn_of_xdebug(void)
{
    if (is_settled || atomic_exchange(&is_settled, true) ||
        !zend_hash_str_exists(&module_registry, ZEND_STRL("xdebug"))) {
        return;
    }
    const char *mode = getenv("XDEBUG_MODE");

    mode = mode && *mode ? mode : INI_STR("xdebug.mode");
    if (mode && *mode && strcmp(mode, "off") != 0) {
        benchseg_warn("Xdebug is on, and its own work is part of the times and allocations; set "
                      "xdebug.mode=off, or XDEBUG_MODE=off");
    }
}
