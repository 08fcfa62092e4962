--TEST--
In a container, where the checkout and its submodules have another owner, the change is compared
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
$clone = checkout($origin, 'merge');

echo new Job($clone, $event + ['inputs.arguments' => '--threshold sql_queries=0'], give_away($clone->folder));
echo 'git has a global configuration: ', var_export(file_exists(scratch('home/.gitconfig')), true), "\n";
?>
--EXPECT--
exit 1: SQL queries went from 6 to 7
git has a global configuration: false
