--TEST--
A merge group of several commits is compared with the commit that it is built on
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
$event = ['github.event.merge_group.base_sha' => $origin->git('rev-parse', 'main')];

echo new Job(checkout($origin, 'change'), $event);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
