<?php

// Creates the blog's database, with three topics and twenty posts.

$database = new PDO('sqlite:' . __DIR__ . '/blog.sqlite');
$database->exec("
    CREATE TABLE topic (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE post (id INTEGER PRIMARY KEY, title TEXT, topic_id INTEGER);
    INSERT INTO topic (name) VALUES ('Tables'), ('Chairs'), ('Shelves');
");
$insert = $database->prepare('INSERT INTO post (title, topic_id) VALUES (?, ?)');
foreach (range(1, 20) as $number) {
    $insert->execute(["Post $number", 1 + $number % 3]);
}
