--TEST--
A fatal error is reported as under php-cgi
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

echo failure_both_ways('run', script('echo "half"; missing();'));
?>
--EXPECT--
exit 2
benchseg: SCRATCH/script1.php: request 1 failed:
  PHP Fatal error: Uncaught Error: Call to undefined function missing() in SCRATCH/script1.php:1
  Stack trace:
  #0 {main}
    thrown in SCRATCH/script1.php on line 1
