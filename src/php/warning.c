#include "php/warning.h"

#include "php.h"

#include "format/text/escape.h"

static bool through_php;

/* The date of a line in the log fills a cache on the request's heap, which the date extension has
 * already emptied if the request is over. */
static void clean_up_after_logging(void)
{
    const zend_module_entry *date = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("date"));

    if (!EG(active) && date && date->module_started && date->post_deactivate_func) {
        date->post_deactivate_func();
    }
}

void benchseg_warn(const char *format, ...)
{
    benchseg_text message = {0};
    benchseg_text line = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&message, format, arguments);
    va_end(arguments);
    benchseg_text_add(&line, "benchseg: ");
    benchseg_escape_line(&line, message.bytes, message.length);

    if (through_php) {
        php_log_err_with_severity(benchseg_text_string(&line), LOG_WARNING);
        clean_up_after_logging();
    } else {
        fprintf(stderr, "%s\n", benchseg_text_string(&line));
    }
    benchseg_text_destroy(&line);
    benchseg_text_destroy(&message);
}

void benchseg_warn_through_php(bool php_is_up)
{
    through_php = php_is_up;
}
