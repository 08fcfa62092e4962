--TEST--
A function that OPcache may have inlined is not said to have been left out
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$page = "<?php\nfunction limit() { return 10; }\necho limit();";

echo edits_without_costs(Project::withPage([], ['index.php' => $page])->edit('index.php', '10', '20'));
?>
--EXPECT--
function limit at index.php:2: unknown
