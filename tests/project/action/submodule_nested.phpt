--TEST--
A submodule of a submodule gets the base's commit
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
[$outer, $inner] = [plugin(1), plugin(4)];
set_submodule($outer, 'plugins/inner', $inner)->commit('Add a plugin');
set_submodule($origin, 'plugins/outer', $outer)->commit('Add a plugin');
$inner->edit('queries.php', '4', '5')->commit('Add a query');
set_submodule($outer, 'plugins/inner', $inner)->commit('Update the plugin');
$event = pull_request($origin, fn () => set_submodule($origin, 'plugins/outer', $outer));

echo new Job(checkout($origin, 'merge'), $event + ['inputs.arguments' => '--threshold sql_queries=0']);
?>
--EXPECT--
exit 1: SQL queries went from 7 to 8
