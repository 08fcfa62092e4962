--TEST--
Scenarios that were not measured or not named keep their budgets
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$budgets = ['budgets' => ['sql_queries' => 1]];
$project = counted(['other' => $budgets, 'wrong' => $budgets + ['expect_text' => 'Welcome'], 'home' => $budgets]);
echo update($project, 'home', 'wrong');
?>
--EXPECT--
exit 2
benchseg: wrote 1 budget into benchseg.json:
  home: sql_queries 1 -> 4 (measured: 2)
  wrong was not measured, so its budgets stay as they are.
benchseg: 1 of the scenarios could not be measured; the report says why
