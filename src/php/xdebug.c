#include "php/xdebug.h"

#include <stdatomic.h>

#include "php.h"

#include "php/settings.h"
#include "php/warning.h"

void benchseg_warn_of_xdebug(void)
{
    static _Atomic bool has_looked;

    /* The command turns Xdebug off, or else warns by itself. */
    if (has_looked || atomic_exchange(&has_looked, true) ||
        benchseg_settings_now()->command_link_fd >= 0 ||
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
