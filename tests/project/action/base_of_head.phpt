--TEST--
The head of a pull request is compared with the commit at which it left the base
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
$origin->edit('index.php', '?? 2', '?? 9')->commit('The base moves on, and gets worse');
$event = pull_request($origin, add_query(...), from: 'main^');
$event[PULL_REQUEST . '.base.sha'] = $origin->git('rev-parse', 'main');

echo new Job(checkout($origin, 'change'), $event);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
