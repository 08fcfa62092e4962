--TEST--
A shallow submodule gets the base's commit
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
$plugin = plugin(4);
set_submodule($origin, 'plugins/menu', $plugin)->commit('Add a plugin');
$plugin->edit('queries.php', '4', '5')->commit('Add a query');
$event = pull_request($origin, fn () => set_submodule($origin, 'plugins/menu', $plugin));

echo new Job(checkout($origin, 'merge'), $event + ['inputs.arguments' => '--threshold sql_queries=0']);
?>
--EXPECT--
exit 1: SQL queries went from 6 to 7
