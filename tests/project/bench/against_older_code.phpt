--TEST--
A new file measures old code, and what fails there is not compared
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['work.php' => '<?php function work() {}', 'b/old.php' => ''], null);
$project->write([
    'work.php' => '<?php function work() { getmypid(); } function later() {}',
    'b/new.php' => '<?php require __DIR__ . "/../work.php"; function benchStep() { work(); } function benchLater() { later(); }',
]);
count_calls($project, 'b', '--against', 'main');
?>
--EXPECT--
exit 0
benchStep: 2 calls, 10 repeats, worse
benchLater: 1 calls, 10 repeats
benchLater fails at main, so it is not compared: Call to undefined function later() (Error in b/new.php:1)
