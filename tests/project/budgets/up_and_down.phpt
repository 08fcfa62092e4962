--TEST--
A broken budget is raised and fails nothing, a far too loose one is lowered, and an exact one stays
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted([
    'broken' => ['url' => '/?n=100', 'budgets' => ['sql_queries' => 3]],
    'loose' => ['budgets' => ['sql_queries' => 50]],
    'exact' => ['budgets' => ['sql_queries' => 2, 'http_calls' => 0]],
]);
echo update($project), scenarios_of($project);
?>
--EXPECT--
exit 0
benchseg: wrote 2 budgets into benchseg.json:
  broken: sql_queries 3 -> 130 (measured: 100)
  loose: sql_queries 50 -> 4 (measured: 2)
{"broken":{"url":"/?n=100","budgets":{"sql_queries":130}},"loose":{"budgets":{"sql_queries":4}},"exact":{"budgets":{"sql_queries":2,"http_calls":0}}}
