--TEST--
A plain benchmark that uses up its input is called once
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => '<?php
    class StackBench {
        private $items = [1];
        function benchPop() { array_pop($this->items) ?? throw new Exception("empty"); }
    }'], null), 'b.php');
?>
--EXPECT--
exit 0
StackBench::benchPop: 1 calls, 1 repeats
StackBench::benchPop cannot be called twice, so it gets Revs of 1: empty (Exception in b.php:4)
A benchmark with Revs of 1 and no Warmup is measured cold, as under PHPBench: its one call compiles its classes and fills its caches.
