--TEST--
The push of a new branch is compared with the commit at which it left the default branch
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
$event = ['github.event.before' => NO_COMMIT];

echo new Job(checkout($origin, 'change'), $event);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
