--TEST--
A project in a subfolder is compared, also in a container
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
mkdir("$origin->folder/shop");
$origin->git('mv', 'benchseg.json', 'index.php', 'library.php', 'shop');
$origin->commit('Move the project');
$event = pull_request($origin, fn () => $origin->edit('shop/library.php', '// more', ONE_MORE_QUERY));
$clone = checkout($origin, 'merge');

echo new Job($clone, $event + ['inputs.working-directory' => 'shop'], give_away($clone->folder));
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
