<?php

// A page that needs a cookie and takes a form. It keeps its entries in a text file.

$user = $_COOKIE['user'] ?? null;
if ($user === null) {
    header('Location: /login');
    exit;
}

$book = __DIR__ . '/entries.txt';
if ($_SERVER['REQUEST_METHOD'] === 'POST') {
    file_put_contents($book, json_encode([$user, $_POST['text'] ?? '']) . "\n", FILE_APPEND);
    echo "<p>Thank you.</p>\n";
}

echo '<h1>Hello, ', htmlspecialchars($user), "</h1>\n";
foreach (is_file($book) ? file($book) : [] as $line) {
    echo '<p>', htmlspecialchars(implode(': ', json_decode($line))), "</p>\n";
}
