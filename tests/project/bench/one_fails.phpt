--TEST--
A benchmark that fails does not end the others, but gives the exit code 2
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b/broken.php' => '<?php function benchBroken() { (', 'b/some.php' => '<?php
    /** @Revs(2) */
    class SomeBench {
        function benchThrows() { throw new LogicException("no luck"); }
        function benchExits() { exit(3); }
        function benchDies() { trigger_error("fatal", E_USER_ERROR); }
        function benchMarks() { benchseg_begin("own"); benchseg_end(); }
        /** @ParamProviders("sets") */
        function benchProvided() {}
        function sets() { return [1]; }
        function benchYields() { yield 1; }
        function benchFine() { getmypid(); }
    }'], null), 'b');
?>
--EXPECT--
exit 2
SomeBench::benchFine: 1 calls, 2 repeats
SomeBench::benchYields is a generator, so calling it runs none of its code. It is left out.
b/broken.php fails, so it is not measured: Unclosed '(' (ParseError in b/broken.php:1)
SomeBench::benchProvided fails, so it is not measured: The set "0" of its provider sets is not an array
SomeBench::benchThrows fails, so it is not measured: no luck (LogicException in b/some.php:4)
SomeBench::benchExits fails, so it is not measured: It calls exit()
SomeBench::benchDies fails, so it is not measured: fatal (in b/some.php:6)
SomeBench::benchMarks fails, so it is not measured: It begins or ends a segment, so it cannot be measured as one
