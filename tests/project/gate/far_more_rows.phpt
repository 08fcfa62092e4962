--TEST--
A query that returns ten times as many rows fails, and one that returns a few more does not
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$pairs = fn (string $columns, int $limit) => query("SELECT $columns FROM item, tag LIMIT $limit");

echo reasons_for($pairs('shelf', 10), $pairs('shelf', 200));
echo reasons_for($pairs('shelf, item_id', 20), $pairs('shelf', 50));
echo reasons_for(query('SELECT name FROM item WHERE id > 0 AND name = 1'), query('SELECT id, name FROM item WHERE id > 0 ORDER BY id'));
?>
--EXPECT--
exit 1, worse
  many-rows: many rows (10 SQL rows became 200); since page.php:4
  cost: peak_memory_bytes; since page.php:4
exit 0, worse
exit 1, worse
  many-rows: a query lost a condition (1 SQL row became 60); since page.php:4
