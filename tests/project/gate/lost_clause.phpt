--TEST--
A query that lost its WHERE, its LIMIT or a condition fails, even on little data
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$all = query('SELECT name FROM item');

echo reasons_for(query('SELECT name FROM item WHERE shelf = 1'), $all);
echo reasons_for(query('SELECT name FROM item LIMIT 10'), $all);
echo reasons_for(query('SELECT name FROM item LIMIT 100'), $all);
echo reasons_for(query('SELECT name FROM item WHERE id > 0 AND shelf = 1'), query('SELECT name FROM item WHERE id > 0'));
?>
--EXPECT--
exit 1, worse
  many-rows: a query lost its WHERE (10 SQL rows became 60); since page.php:4
exit 1, worse
  many-rows: a query lost its LIMIT (10 SQL rows became 60); since page.php:4
exit 1, same
  many-rows: a query lost its LIMIT (it will cost more as the table grows); since page.php:4
exit 1, worse
  many-rows: a query lost a condition (10 SQL rows became 60); since page.php:4
