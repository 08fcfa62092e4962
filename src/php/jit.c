#include "php/jit.h"

#include "php.h"

#include "SAPI.h"
#include "php_ini.h"

/* The mode in digits: the CPU's features, the use of registers, the trigger, and the level. */
enum {
    TRACING_MODE = 1254,
    FUNCTION_MODE = 1205,
    TRACING_TRIGGER = 5
};

/* NULL without OPcache. */
static zend_ini_entry *setting(const char *name)
{
    zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), name, strlen(name));

    return entry && entry->value ? entry : NULL;
}

static bool is_on(const char *name)
{
    return setting(name) && zend_ini_parse_bool(setting(name)->value);
}

/* 0 if the JIT is off. */
static int mode_in_digits(void)
{
    if (!is_on("opcache.enable") || !is_on("opcache.jit_buffer_size") ||
        (strcmp(sapi_module.name, "cli") == 0 && !is_on("opcache.enable_cli"))) {
        return 0;
    }
    zend_string *mode = setting("opcache.jit")->value;
    int digits = (int)ZEND_STRTOL(ZSTR_VAL(mode), NULL, 10);

    if (zend_string_equals_literal_ci(mode, "function")) {
        return FUNCTION_MODE;
    }
    bool is_tracing = zend_string_equals_literal_ci(mode, "tracing") || zend_ini_parse_bool(mode);
    return digits > 1 ? digits : is_tracing ? TRACING_MODE : 0;
}

bool benchseg_jit_is_on(void)
{
    return mode_in_digits() != 0;
}

bool benchseg_jit_allow_interrupts(void)
{
    int mode = mode_in_digits();
    int registers = mode / 100 % 10;
    char safe[sizeof "-2147483648"];

    if (mode / 10 % 10 != TRACING_TRIGGER || registers == 0) {
        return false;
    }
    int length = snprintf(safe, sizeof safe, "%d", mode - 100 * registers);

    /* At this stage, a JIT that another extension has disabled refuses without a warning. */
    return zend_alter_ini_entry_chars_ex(setting("opcache.jit")->name, safe, (size_t)length,
                                         ZEND_INI_USER, ZEND_INI_STAGE_ACTIVATE, true) == SUCCESS;
}
