--TEST--
The focus returns to the table after Escape and the close button, and goes on after "Show more"
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$stacks = implode(array_map(fn (int $i): string => "main;f$i " . (100 - $i) . "\n", range(1, 40)));
$seen = browse([
    'start' => ['open', page_of($profile = saved($stacks))],
    'a row' => ['button', 'f3'],
    'Escape' => ['keys', 'Escape'],
    'another row' => ['button', 'f5'],
    'its caller' => ['button', 'main'],
    'the close button' => ['button', 'Close'],
    'Show more' => ['button', 'Show more of 41'],
    'a difference' => ['open', page_of('--diff', $profile, saved("main;f1 1\n"))],
    'its row' => ['button', 'f2'],
    'Escape there' => ['keys', 'Escape'],
]);
foreach (['Escape', 'the close button', 'Show more', 'its row', 'Escape there'] as $step) {
    echo "$step: {$seen[$step]['focus']}\n";
}
?>
--EXPECT--
Escape: f3
the close button: f5
Show more: f26
its row: f2
Escape there: f2
ok
