<?php

// A page that lists the latest posts with their tags. Run seed.php first.

require __DIR__ . '/Post.php';

foreach (Post::latest(new PDO('sqlite:' . __DIR__ . '/blog.sqlite')) as $post) {
    echo '<h2>', htmlspecialchars($post->title), '</h2>';
    echo '<p>', htmlspecialchars(implode(', ', $post->tags())), "</p>\n";
}
