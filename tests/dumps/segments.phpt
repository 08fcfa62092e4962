--TEST--
Segments get dumps only when asked, and then split their request's
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('benchseg_begin("one"); benchseg_begin("two\nlines"); benchseg_end();');
$labels = fn (int $on) => array_column(
    callgrind([PHP_BINARY, ...with_benchseg(['benchseg.dump_segments' => $on]), $script], DUMPS_ON),
    'label'
);
check_same(['startup', "request 0 $script", 'Program termination'], $labels(0), 'by default');
check_same([
    'startup',
    "request 0 (part) $script",
    'segment 0 one',
    'segment 1 two\x0alines',
    "request 0 $script",
    'Program termination',
], $labels(1), 'when asked');
?>
--EXPECT--
ok
