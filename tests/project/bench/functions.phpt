--TEST--
A function's cost is that of one call, without the loop
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => STEPS], null), 'b.php');
?>
--EXPECT--
exit 0
benchNothing: 0 calls, 10 repeats
benchThree: 6 calls, 10 repeats
benchMany: 600 calls, 10 repeats
