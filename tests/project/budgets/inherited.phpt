--TEST--
An inherited budget is overridden only where it does not suit, and null stays
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted([
    'home' => ['url' => '/'],
    'list' => ['url' => '/?n=8'],
    'free' => ['url' => '/?n=8', 'budgets' => null],
], ['budgets' => ['sql_queries' => 3, 'allocations' => null]]);
update($project);
echo json_encode(json_decode(text_of($project))->budgets), "\n", scenarios_of($project);
?>
--EXPECT--
{"sql_queries":3,"allocations":null}
{"home":{"url":"/"},"list":{"url":"/?n=8","budgets":{"sql_queries":10}},"free":{"url":"/?n=8","budgets":null}}
