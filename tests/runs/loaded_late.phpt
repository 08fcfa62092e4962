--TEST--
Loaded by dl(), it records from then on
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('dl("benchseg.so"); benchseg_begin("job"); benchseg_end();');
$settings = ['extension_dir' => project('modules'), 'benchseg.log' => scratch('log')];
check_same(0, execute([PHP_BINARY, '-n', ...defines($settings), $script])->status, 'the exit status');
check_same(['segment', 'request', 'shutdown'], array_column(read_log(scratch('log')), 'kind'), 'the runs');
?>
--EXPECT--
ok
