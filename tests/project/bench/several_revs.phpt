--TEST--
Each of several Revs and Warmups is a benchmark
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => '<?php class SomeBench {
    /** @Revs({2, 4})
      * @Warmup({0, 1}) */
    function benchFirst() { static $kept; $kept ??= getmypid(); }
}'], null), 'b.php');
?>
--EXPECT--
exit 0
SomeBench::benchFirst [Revs 2, Warmup 0]: 0.5 calls, 2 repeats
SomeBench::benchFirst [Revs 2, Warmup 1]: 0 calls, 2 repeats
SomeBench::benchFirst [Revs 4, Warmup 0]: 0.25 calls, 4 repeats
SomeBench::benchFirst [Revs 4, Warmup 1]: 0 calls, 4 repeats
