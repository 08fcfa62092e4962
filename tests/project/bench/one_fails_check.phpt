--TEST--
A benchmark that fails does not pass a check
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => STEPS], ['scenarios' => ['steps' => ['bench' => 'b.php']]]);
$check = $project->edit('b.php', 'benchNothing() {}', 'benchNothing() { exit; }')->document('check');
echo "exit $check[exit]\n", $check['scenarios']['steps']['error'], "\n";
echo implode(', ', array_column($check['scenarios']['steps']['benchmarks'], 'name'));
?>
--EXPECT--
exit 2
benchNothing fails, so it is not measured: It calls exit()
benchThree, benchMany
