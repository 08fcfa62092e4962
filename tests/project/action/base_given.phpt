--TEST--
The input "against" names the base, which is fetched
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
branch_of_two_commits($origin);

echo new Job(checkout($origin, 'change'), ['inputs.against' => 'origin/main']);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
