--TEST--
A saved file of each format and version still opens, whole
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$sample = fn ($name) => project("tests/samples/$name");
$again = fn ($name) => json_decode(report($sample($name), '--json', '-'), true);

foreach (['result-1.json', 'counted-result-1.json', 'comparison-1.json', 'profile-1.json'] as $name) {
    check(json_decode(file_get_contents($sample($name)), true) == $again($name), "$name is saved again as it was");
}
check_matches('/Shop.Page::slug .* \+[\d,]+/', report($sample('comparison-1.json')), "a comparison's functions");
check_same('same', document(['compare', $sample('counted-result-1.json'), $sample('counted-result-1.json')])['metrics']['instructions']['verdict'], 'a result against itself');

$logged = array_sum(array_column(read_log($sample('log-1.jsonl')), 'wall_ns'));
check_same($logged, array_sum(array_column($again('log-1.jsonl')['rows'], 'total')), "a log's runs");
?>
--EXPECT--
ok
