--TEST--
A scenario with benchmarks has a verdict and a budget for each
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$scenarios = ['steps' => ['bench' => 'b.php', 'budgets' => ['function_calls' => 100]]];
$project = new Project(['b.php' => STEPS], ['scenarios' => $scenarios]);
$check = $project->edit('b.php', '$i < 3;', '$i < 4;')->document('check', '--against', 'main');
echo "exit $check[exit]\n", implode("\n", array_column($check['scenarios']['steps']['reasons'], 'text'));
?>
--EXPECTF--
exit 1
benchThree: %d% more %s
benchMany is over budget: function calls 600, at most 100 allowed
