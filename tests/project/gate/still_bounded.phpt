--TEST--
A query that is still bounded may lose its WHERE or its LIMIT
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for(query('SELECT name FROM item WHERE id = 1 ORDER BY id LIMIT 5'), query('SELECT name FROM item ORDER BY id LIMIT 5'));
echo reasons_for(query('SELECT name FROM item WHERE id IN (1, 2, 3) LIMIT 3'), query('SELECT name FROM item WHERE id IN (1, 2, 3)'));
?>
--EXPECT--
exit 0, worse
exit 0, same
