--TEST--
Choosing a row brings its frame into view, and zooms only if it has to
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$deep = implode(';', array_map(fn (int $i): string => "level$i", range(1, 60)));
$seen = browse([
    'start' => ['open', page_of(saved("main;$deep;deep 60000\nmain;load;parse 39000\nmain;boot;tiny 1\nmain;boot 99\n"))],
    'deep' => ['button', 'deep'],
    'tiny' => ['button', 'tiny'],
    'parse' => ['button', 'parse'],
]);
foreach (['deep', 'tiny', 'parse'] as $name) {
    ['inView' => $inView, 'frames' => $frames] = $seen[$name];
    echo "$name: {$inView['.match']} frame and {$inView['.panel h3']} panel in view, beneath $frames[0]\n";
}
?>
--EXPECT--
deep: 1 frame and 1 panel in view, beneath main 100
tiny: 1 frame and 1 panel in view, beneath boot 100
parse: 1 frame and 1 panel in view, beneath main 100
ok
