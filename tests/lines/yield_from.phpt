--TEST--
A line with "yield from" has the cost of the generator that it waits for
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('function row() { yield 1; yield str_repeat("x", mt_rand(1 << 20, 1 << 20)); }
function page() {
    yield from row();
    yield 2;
}
foreach (page() as $piece);');
$listing = benchseg(['profile', $script, '--lines', '--allocations', '--function', 'page'])->out;
echo implode("\n", preg_grep('/MiB.*yield/', explode("\n", $listing)));
?>
--EXPECTF--
1.0%d MiB %s yield from row();
