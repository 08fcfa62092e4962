--TEST--
bisect lends a new file of benchmarks to older commits
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['work.php' => '<?php function work() {}', 'b/old.php' => ''], ['scenarios' => ['work' => ['bench' => 'b']]]);
$good = $project->commit('Work');
$project->write([
    'work.php' => '<?php function work() { getmypid(); }',
    'b/new.php' => '<?php require __DIR__ . "/../work.php"; function benchStep() { work(); }',
]);
$bad = $project->commit('More work');
var_dump($project->document('bisect', $good, $bad)['commit'] === $bad);
?>
--EXPECT--
bool(true)
