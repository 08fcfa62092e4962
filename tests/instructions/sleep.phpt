--TEST--
Fewer instructions that take longer are worse
--SKIPIF--
<?php
require __DIR__ . '/../support/instructions.inc';
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/../support/instructions.inc';

$comparison = document(['compare', script(busy(2000)), script('usleep(5000);'), '--instructions', '--time', 10]);
echo $comparison['metrics']['instructions']['verdict'], " by $comparison[decided_by]\n";
?>
--EXPECT--
worse by time
