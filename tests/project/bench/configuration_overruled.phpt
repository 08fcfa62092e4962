--TEST--
--define wins over the settings of phpbench.json
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project([
    'phpbench.json' => json_encode(['runner.php_config' => ['precision' => 5]]),
    'b.php' => '<?php define("ROUNDS", ini_get("precision"));
        function benchId() { for ($i = 0; $i < ROUNDS; $i++) { getmypid(); } }',
], null), 'b.php', '-d', 'precision=7');
?>
--EXPECT--
exit 0
benchId: 7 calls, 10 repeats
