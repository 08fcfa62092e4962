--TEST--
Writing a profile costs as much in a large folder as in a small one
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_programs('strace');
skip_unless(execute(['strace', 'true'])->status === 0, 'no right to trace');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

$small = system_calls_per_profile(50, 50);
check_between(10, 200, $small, 'system calls with 50 files');
check_between($small - 2, $small + 2, system_calls_per_profile(1000, 50), 'with 1,000');
check_between($small - 2, $small + 3, system_calls_per_profile(300, 900), 'over writes that count the folder afresh');
?>
--EXPECT--
ok
