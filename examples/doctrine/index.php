<?php

// A page that lists the latest posts with their tags. Run seed.php first.

$entities = require __DIR__ . '/bootstrap.php';

$query = $entities->createQuery('SELECT p, t FROM App\Post p LEFT JOIN p.tags t WHERE p.id > 10 ORDER BY p.id DESC');
foreach ($query->getResult() as $post) {
    echo '<h2>', htmlspecialchars($post->title), '</h2>';
    echo '<p>', htmlspecialchars(implode(', ', $post->tagNames())), "</p>\n";
}
