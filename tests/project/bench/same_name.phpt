--TEST--
Two files may have a benchmark of one name
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project([
    'b/new.php' => '<?php function benchId() { getmypid(); }',
    'b/old.php' => '<?php function benchId() { getmypid(); getmypid(); }',
], null), 'b');
?>
--EXPECT--
exit 0
benchId: 1 calls, 10 repeats
benchId (b/old.php): 2 calls, 10 repeats
