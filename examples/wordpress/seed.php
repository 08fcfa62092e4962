<?php

// Installs the WordPress in the folder that is given, and writes ten posts.

define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = 'blog.example';
require "$argv[1]/wp-load.php";
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Blog', 'admin', 'admin@blog.example', false);
foreach (range(1, 10) as $number) {
    wp_insert_post([
        'post_title' => "Post $number",
        'post_content' => str_repeat('Oak is hard and pine is soft. ', 40),
        'post_status' => 'publish',
    ]);
}
