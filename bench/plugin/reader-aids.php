<?php

// The WordPress plugin in which bench/causes.php plants regressions.

function aids_settings(): array
{
    static $settings = null;

    return $settings ??= aids_read_settings();
}

function aids_read_settings(): array
{
    $defaults = array_fill_keys(array_map(fn (int $i): string => "word_$i", range(1, 100)), '');

    return map_deep(wp_parse_args(['prefix' => ''], $defaults), 'sanitize_text_field');
}

function aids_title(string $title, int $id): string
{
    return aids_settings()['prefix'] . $title;
}

function aids_distinct_words(string $text): int
{
    return count(array_flip(explode(' ', $text)));
}

function aids_content(string $content): string
{
    return $content . sprintf('<p>%d different words</p>', aids_distinct_words($content));
}

add_filter('the_title', 'aids_title', 10, 2);
add_filter('the_content', 'aids_content');
