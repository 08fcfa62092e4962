--TEST--
A query has the same time in each table, whichever time is chosen
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/page.inc';

$seen = browse([
    'wall time' => ['open', page_of(profile_with(['wall_ns', 'cpu_ns'], ['main();sql: SELECT ?' => [1851000, 243000]]))],
    'CPU time' => ['select', 'Metric', 'cpu_ns'],
]);
foreach (['wall time', 'CPU time'] as $step) {
    echo $seen[$step]['rows'][1], "\n", $seen[$step]['operations'][1], "\n";
}
?>
--EXPECT--
sql: SELECT ? | 1 | 1.851 ms | 100.00% | 1.851 ms | 100.00%
sql: SELECT ? | 1 | 1.851 ms | 1.851 ms | 100.00% | main()
sql: SELECT ? | 1 | 243.0 µs | 100.00% | 243.0 µs | 100.00%
sql: SELECT ? | 1 | 243.0 µs | 243.0 µs | 100.00% | main()
ok
