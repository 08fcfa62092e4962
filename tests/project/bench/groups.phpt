--TEST--
--filter @NAME chooses a group
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['b.php' => '<?php /** @Revs(2) */ class SomeBench {
    /** @Groups({"quick", "io"}) */ function benchOne() {}
    /** @Groups({"quicker"}) */ function benchTwo() {}
}'], null), 'b.php', '--filter', '@quick');
?>
--EXPECT--
exit 0
SomeBench::benchOne: 0 calls, 2 repeats
