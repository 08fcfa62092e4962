/* What is on, what is not and why: benchseg_status() and the section in phpinfo(). */
#ifndef BENCHSEG_PHP_API_STATUS_H
#define BENCHSEG_PHP_API_STATUS_H

void benchseg_status_print_info(void);

#endif
