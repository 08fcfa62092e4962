<?php

// A plugin with a common fault: it runs an uncached query for every title that is shown.

function text_share_title(string $title, int $id): string
{
    global $wpdb;

    $share = $wpdb->get_var($wpdb->prepare(
        "SELECT 100 * SUM(IF(ID = %d, LENGTH(post_content), 0)) / SUM(LENGTH(post_content)) FROM $wpdb->posts",
        $id
    ));
    return sprintf('%s (%d%%)', $title, $share);
}

add_filter('the_title', 'text_share_title', 10, 2);
