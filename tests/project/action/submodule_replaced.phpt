--TEST--
A submodule that the change takes from another repository is fetched from the base's address
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
set_submodule($origin, 'plugins/menu', plugin(4))->commit('Add a plugin');
$event = pull_request($origin, fn () => set_submodule($origin, 'plugins/menu', plugin(5)));

echo new Job(checkout($origin, 'merge'), $event + ['inputs.arguments' => '--threshold sql_queries=0']);
?>
--EXPECT--
exit 1: SQL queries went from 6 to 7
