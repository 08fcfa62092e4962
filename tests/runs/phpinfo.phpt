--TEST--
phpinfo() has a section
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$info = cli([], '--ri', 'benchseg')->out;
check_contains('Version => ' . phpversion('benchseg'), $info, 'the version');
check_contains('Callgrind dumps => ', $info, 'dumps');
check_contains('benchseg.ring_size => 1024', $info, 'settings');
?>
--EXPECT--
ok
