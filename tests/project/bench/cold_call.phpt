--TEST--
Without Revs and Warmup, PHPBench's benchmark is its first call
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['MemoBench.php' => '<?php
    function memo() { static $kept; return $kept ??= getmypid() + getmypid(); }
    class MemoBench {
        function benchCold() { memo(); }
        /** @Warmup(1) */
        function benchWarm() { memo(); }
    }
    class PlainBench { function benchLoop() { memo(); } }'], null), 'MemoBench.php');
?>
--EXPECT--
exit 0
MemoBench::benchCold: 3 calls, 1 repeats
MemoBench::benchWarm: 1 calls, 1 repeats
PlainBench::benchLoop: 1 calls, 10 repeats
A benchmark with Revs of 1 and no Warmup is measured cold, as under PHPBench: its one call compiles its classes and fills its caches.
