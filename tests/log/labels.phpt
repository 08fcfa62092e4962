--TEST--
The log is valid JSON whatever a label holds
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$labels = [
    "quote\" back\\slash\n\0\x7f" => "quote\" back\\slash\n\0\x7f",
    "é€😀\u{2028}" => "é€😀\u{2028}",
    "\xff\xc0\x80 \xed\xa0\x80 \xe2\x82" => '\xff\xc0\x80 \xed\xa0\x80 \xe2\x82',
    '%s%n' => '%s%n',
    '' => '',
];
$script = script('array_map("benchseg_begin", ' . var_export(array_keys($labels), true) . ');');
$segments = of_kind('segment', logged_runs(PHP_BINARY, [$script]));
check_same(array_values($labels), array_column($segments, 'label'), 'the labels');
?>
--EXPECT--
ok
