--TEST--
Names that Callgrind's format would take for one stay apart in an export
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

function nest(string ...$names) { $open = array_map('benchseg_section', $names); while (array_pop($open)); }

$profile = traced(fn () => [nest('x', 'x'), nest("x'2", "x'2", "x'2"), nest('x '), nest("x'")]);
$rows = array_filter(costs(saved($profile->export('callgrind'))), fn ($name) => str_starts_with($name, 'section.'), ARRAY_FILTER_USE_KEY);
check_same(
    ['section.x' => 2, "section.x'" => 1, 'section.x\x20' => 1, 'section.x\x272' => 3],
    array_map('intval', $rows),
    'the calls, read back'
);
?>
--EXPECT--
ok
