--TEST--
OPcache does not optimise away what PHPBench's benchmark computes
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => '<?php /** @Revs(2) */ class TextBench {
    function benchLower() { strtolower("ABC"); }
}'], null), 'b.php');
?>
--EXPECT--
exit 0
TextBench::benchLower: 1 calls, 2 repeats
