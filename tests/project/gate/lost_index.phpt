--TEST--
A query that lost its index is blamed on the migration, or on its own new condition
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$by_shelf = query('SELECT name FROM item WHERE shelf = 1');
$project = shop("$by_shelf echo 1;")->edit('page.php', 'echo 1', 'echo 2');

echo reasons($project->edit('schema.sql', "CREATE INDEX by_shelf ON item (shelf);\n", ''));
echo reasons_for($by_shelf, query('SELECT name FROM item WHERE abs(shelf) = 1'));
?>
--EXPECT--
exit 1, same
  table-scan: a query lost its index, and reads every row of item; since schema.sql:2
exit 1, same
  table-scan: a query lost its index, and reads every row of item; since page.php:4
