--TEST--
A loop that the base has too fails once it is half as long again
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for(tag_loop(20), tag_loop(25));
echo reasons_for(tag_loop(20), tag_loop(30));
?>
--EXPECT--
exit 0, worse
exit 1, worse
  query-in-loop: a query in a loop (20 SQL queries became 30); since page.php:4
