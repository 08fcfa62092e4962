--TEST--
A line that is in two functions belongs to the one in which it costs most
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('function text($bytes) { return str_repeat("x", $bytes); }
function helper() { return text(100); } function display() { return text(1 << 20); }
$kept = [helper(), display()];');
$listing = benchseg(['profile', $script, '--lines', '--allocations', '--function', 'display'])->out;
echo implode("\n", preg_grep('/MiB.*function/', explode("\n", $listing)));
?>
--EXPECTF--
1.0%d MiB %s function display() { return text(1 << 20); }
