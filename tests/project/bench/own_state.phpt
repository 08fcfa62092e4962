--TEST--
No benchmark meets the static state of another, or of a provider
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['BusBench.php' => '<?php
    /** @Revs(10)
      * @BeforeMethods("listen")
      * @ParamProviders("sizes") */
    class BusBench {
        static $all = [];
        function sizes() { self::$all[] = "getmypid"; return ["many" => [100], "one" => [1]]; }
        function listen($set) { self::$all = [...self::$all, ...array_fill(0, $set[0], "getmypid")]; }
        function benchFire() { foreach (self::$all as $listener) { $listener(); } }
    }'], null), 'BusBench.php');
?>
--EXPECT--
exit 0
BusBench::benchFire [many]: 100 calls, 10 repeats
BusBench::benchFire [one]: 1 calls, 10 repeats
