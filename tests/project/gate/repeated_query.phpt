--TEST--
A result that is no longer kept fails like a loop
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$query = query('SELECT name FROM item WHERE id = 1');

echo reasons_for($query, "for (\$i = 0; \$i < 8; \$i++) { $query }");
?>
--EXPECT--
exit 1, worse
  duplicate-query: a repeated query (1 SQL query became 8); since page.php:4
