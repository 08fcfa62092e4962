<?php

// A WordPress for measuring. Its database server listens on a socket in the folder above the site.

define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/db/socket');
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('WP_HOME', 'http://blog.example');
define('WP_SITEURL', WP_HOME);

// Scheduled tasks would make some requests cost far more than others.
define('DISABLE_WP_CRON', true);

// The site sends no mail and makes no HTTP request. WordPress picks up filters that are set this early.
$wp_filter['pre_wp_mail'][10][] = ['function' => fn () => false, 'accepted_args' => 0];
$wp_filter['pre_http_request'][10][] = ['function' => fn () => new WP_Error('offline'), 'accepted_args' => 0];

$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
