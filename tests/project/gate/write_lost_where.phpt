--TEST--
An UPDATE that lost its WHERE fails, even if it has gained a subquery with one
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for(
    query('UPDATE item SET name = 1 WHERE id = 1'),
    query('UPDATE item SET name = (SELECT 1 WHERE id = 1)')
);
?>
--EXPECT--
exit 1, same
  many-rows: a query lost its WHERE (it will cost more as the table grows); since page.php:4
