--TEST--
Several writers share one log in whole lines
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('for ($i = 0; $i < 2000; $i++) { benchseg_begin(str_repeat("x", $i % 255)); }');
$command = [PHP_BINARY, ...with_benchseg(['benchseg.log' => scratch('log')]), $script];
array_map('proc_close', array_map(fn () => start($command, [], []), range(1, 4)));

$runs = read_log(scratch('log'));
check_same(array_fill(0, 4, 2003), array_values(array_count_values(array_column($runs, 'pid'))), 'lines by writer');
check_same([1], array_unique(array_column($runs, 'version')), 'the version');
?>
--EXPECT--
ok
