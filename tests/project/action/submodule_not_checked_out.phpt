--TEST--
A job that checks out no submodules fetches none for the base
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
$manual = plugin(1);
set_submodule($origin, 'manual', $manual)->commit('Add the manual');
$event = pull_request($origin, add_query(...));
execute(['rm', '-rf', $manual->folder]);

echo new Job(checkout($origin, 'merge', submodules: false), $event);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
