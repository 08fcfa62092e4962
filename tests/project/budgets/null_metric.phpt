--TEST--
A metric whose budget is null is left out of the first budgets
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['budgets' => ['function_calls' => null, 'peak_memory_bytes' => null]]]);
update($project);
echo scenarios_of($project);
?>
--EXPECT--
{"home":{"budgets":{"function_calls":null,"peak_memory_bytes":null,"sql_queries":4}}}
