--TEST--
A call of PHPBench's compiles what it loads, unless OPcache is asked for
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['lazy.php' => '<?php if (ini_get("opcache.enable")) { getmypid(); }', 'LoadBench.php' => '<?php
    /** @Revs(2) */
    class LoadBench { function benchLoad() { require __DIR__ . "/lazy.php"; } }'], null);
count_calls($project, 'LoadBench.php');
count_calls($project, 'LoadBench.php', '-d', 'opcache.enable_cli=1');
?>
--EXPECT--
exit 0
LoadBench::benchLoad: 1 calls, 2 repeats
exit 0
LoadBench::benchLoad: 2 calls, 2 repeats
