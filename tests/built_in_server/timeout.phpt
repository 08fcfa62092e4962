--TEST--
A page that hangs is reported as under php-cgi
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

echo failure_both_ways('run', script('echo "waiting"; for (;;) { usleep(1000); }'), '--timeout', '3');
?>
--EXPECT--
exit 2
benchseg: SCRATCH/script1.php: request 1 timed out after 3 s; if it is slow and does not hang, raise --timeout
  Its output:
  waiting
