#include "php/server/folder_settings.h"

#include "php.h"

#ifndef PHP_WIN32

#include "SAPI.h"
#include "php_ini.h"

/* The files are read again only for a script in another folder, or with another root. */
static struct {
    HashTable settings;
    char folder[MAXPATHLEN];
    size_t root_length;
} user_ini;

void benchseg_folder_settings_startup(void)
{
    zend_hash_init(&user_ini.settings, 0, NULL, config_zval_dtor, true);
}

void benchseg_folder_settings_shutdown(void)
{
    zend_hash_destroy(&user_ini.settings);
}

/* `folder` ends with a slash. If it lies outside the root, only its own file is read. */
static void activate_user_ini(char *folder, const char *root)
{
    size_t length = strlen(root) - (*root && root[strlen(root) - 1] == '/');
    size_t root_length = strncmp(folder, root, length) == 0 ? length : strlen(folder) - 1;

    if (root_length != user_ini.root_length || strcmp(folder, user_ini.folder) != 0) {
        zend_hash_clean(&user_ini.settings);
        strlcpy(user_ini.folder, folder, sizeof user_ini.folder);
        user_ini.root_length = root_length;
        for (char *slash = folder + root_length; (slash = strchr(slash, '/')); *slash++ = '/') {
            *slash = '\0';
            php_parse_user_ini_file(folder, PG(user_ini_filename), &user_ini.settings);
        }
    }
    php_ini_activate_config(&user_ini.settings, PHP_INI_PERDIR, PHP_INI_STAGE_HTACCESS);
}

void benchseg_folder_settings_activate(void)
{
    const char *host = getenv("SERVER_NAME");
    const char *root = getenv("DOCUMENT_ROOT");
    char folder[MAXPATHLEN];

    if (host && php_ini_has_per_host_config()) {
        char *lower = zend_str_tolower_dup(host, strlen(host));

        php_ini_activate_per_host_config(lower, strlen(lower));
        efree(lower);
    }
    strlcpy(folder, SG(request_info).path_translated, sizeof folder);
    char *last_slash = strrchr(folder, '/');

    if (!last_slash) {
        return;
    }
    last_slash[1] = '\0';
    php_ini_activate_per_dir_config(folder, strlen(folder));
    if (root && PG(user_ini_filename) && *PG(user_ini_filename)) {
        activate_user_ini(folder, root);
    }
}

#endif
