--TEST--
A file that was edited during the measurement is not written
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['budgets' => ['sql_queries' => 1]]], ['shared' => '.', 'seed' => 'SEED']);
$project->edit('benchseg.json', 'SEED', "echo >>$project->folder/benchseg.json");
echo update($project), scenarios_of($project);
?>
--EXPECT--
exit 2
benchseg: PROJECT/benchseg.json has changed while the scenarios were measured, so no budget was written; run the command again
{"home":{"budgets":{"sql_queries":1}}}
