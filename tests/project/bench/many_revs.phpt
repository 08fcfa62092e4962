--TEST--
Counting makes no more than a thousand calls in a loop
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => '<?php /** @Revs(100000) */ class IdBench {
    function benchId() { static $kept; $kept ??= getmypid(); getmypid(); }
}'], null), 'b.php');
?>
--EXPECT--
exit 0
IdBench::benchId: 1 calls, 1000 repeats
Of more than 1000 Revs, only 1000 are counted, and the first call is not among them.
