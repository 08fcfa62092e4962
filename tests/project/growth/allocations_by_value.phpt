--TEST--
A few calls that allocate because of their values make no square
--SKIPIF--
<?php
require __DIR__ . '/../../support/operations.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/operations.inc';

$page = script('function padded($i, $short) { return $i <= $short ? "0$i" : "1"; }
    function row($i, $short) { for ($n = 0; $n < 500; $n++) { $GLOBALS["text"] = "row $n"; } return padded($i, $short); }
    $size = getenv("BENCHSEG_SIZE");
    for ($i = 1; $i <= $size; $i++) { row($i, [40 => 6, 80 => 24, 160 => 96][$size]); }');
$result = document(['run', $page, '--counts', '--sizes', '40,80,160']);
print_findings($result);
echo array_column(array_filter($result['growth'], fn ($row) => !$row['name']), 'order', 'metric')['allocations'];
?>
--EXPECT--
nothing
linear
