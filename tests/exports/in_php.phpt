--TEST--
Folded stacks add up, and XHProf's file unserializes
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = rich_profile();
check_same($profile->edges(), unserialize($profile->export('xhprof')), 'xhprof');
check_same([$profile->report(), $profile->tree()], [$profile->export('table'), $profile->export('tree')], 'table and tree');

preg_match_all('/^main\(\).* (\d+)$/m', $folded = $profile->export('folded'), $lines);
check_same([substr_count($folded, "\n"), total_ns($profile)], [count($lines[1]), array_sum($lines[1])], 'folded');
check_contains(';section.a:b;usleep ', $folded, 'a semicolon');
check_throws(ValueError::class, 'speedscope', fn () => $profile->export('svg'));
?>
--EXPECT--
ok
