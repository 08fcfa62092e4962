--TEST--
An address leads to a graph that is below a table which has to wrap
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$name = str_repeat('long', 40);
$functions = implode(array_map(fn ($i) => "function $name$i(\$n) { while (\$n--) { getmypid(); } } $name$i(\$calls);", range(1, 50)));
$work = fn (int $calls) => script("\$calls = $calls; $functions");
benchseg(['compare', $work(10), $work(20), '--counts', '--runs', 10, '--html', $page = scratch('page.html')]);
$seen = browse(['open' => ['open', $page, '#search=long'], 'settled' => ['keys', 'Shift']]);

var_dump($seen['settled']['inView']['.flame']);
?>
--EXPECT--
int(1)
ok
