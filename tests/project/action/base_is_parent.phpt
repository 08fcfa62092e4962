--TEST--
A commit of the default branch is compared with its parent when the event names no base
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
add_query($origin)->commit('Add a query');

echo 'by hand, ', new Job(checkout($origin, 'main'), []);
echo 'a new tag, ', new Job(checkout($origin, 'main'), ['github.event.before' => NO_COMMIT]);
?>
--EXPECT--
by hand, exit 1: SQL queries went from 2 to 3
a new tag, exit 1: SQL queries went from 2 to 3
