--TEST--
phpbench.json is honoured, and the report names the keys that are not
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project([
    'phpbench.json' => json_encode([
        '$include' => 'php.json', 'runner.bootstrap' => 'boot.php', 'runner.path' => ['perf/*'], 'runner.revs' => 3,
        'runner.file_pattern' => '*{Perf,Speed}.php', 'runner.subject_pattern' => '^time', 'runner.iterations' => 5,
    ]),
    'php.json' => json_encode(['runner.php_config' => ['precision' => 5], 'runner.php_env' => ['ROUNDS' => 20]]),
    'boot.php' => '<?php define("ROUNDS", ini_get("precision") * getenv("ROUNDS"));',
    'perf/a/IdPerf.php' => '<?php class IdPerf {
        function timeId() { for ($i = 0; $i < ROUNDS; $i++) { getmypid(); } }
        function benchNot() {}
    }',
    'perf/a/Other.php' => '<?php class Other { function timeNot() {} }',
], null));
?>
--EXPECT--
exit 0
IdPerf::timeId: 100 calls, 3 repeats
These keys of phpbench.json are not honoured: runner.iterations.
