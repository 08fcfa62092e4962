/* The settings that php-cgi and FPM apply to each request, and "php -S" does not: the [HOST=] and
 * [PATH=] sections of php.ini, and the .user.ini files from the document root down. */
#ifndef BENCHSEG_PHP_SERVER_FOLDER_SETTINGS_H
#define BENCHSEG_PHP_SERVER_FOLDER_SETTINGS_H

void benchseg_folder_settings_startup(void);
void benchseg_folder_settings_shutdown(void);

/* This applies them to the request that is starting. */
void benchseg_folder_settings_activate(void);

#endif
