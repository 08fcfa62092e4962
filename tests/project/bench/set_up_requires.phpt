--TEST--
A set-up may require a file that declares a function
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['helper.php' => '<?php function helper() { getmypid(); }', 'LoadBench.php' => '<?php
    /** @BeforeMethods("load")
      * @Revs(2) */
    class LoadBench {
        function load() { require __DIR__ . "/helper.php"; }
        function benchOne() { helper(); }
        function benchTwo() { helper(); helper(); }
    }'], null), 'LoadBench.php');
?>
--EXPECT--
exit 0
LoadBench::benchOne: 2 calls, 2 repeats
LoadBench::benchTwo: 4 calls, 2 repeats
