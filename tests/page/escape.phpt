--TEST--
Escape clears the search, then the chosen function and then the zoom, wherever the focus is
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$seen = browse([
    'start' => ['open', page_of(saved("main;render;escape 4\nmain;load 6\n"))],
    'chosen' => ['frame', 'render'],
    'in the search' => ['focus', 'input'],
    'typed' => ['keys', 'e', 's', 'c'],
    'no focus' => ['blur'],
    'first' => ['keys', 'Escape'],
    'second' => ['keys', 'Escape'],
    'third' => ['keys', 'Escape'],
]);
foreach (['no focus', 'first', 'second', 'third'] as $step) {
    preg_match_all('/(\w+)=/', $seen[$step]['address'], $keys);
    echo "$step: [", implode(' ', $keys[1]), "] from {$seen[$step]['frames'][0]}\n";
}
?>
--EXPECT--
no focus: [zoom function search] from render 100
first: [zoom function] from render 100
second: [zoom] from render 100
third: [] from main 100
ok
