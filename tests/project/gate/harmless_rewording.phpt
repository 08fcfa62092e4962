--TEST--
A LIMIT that does nothing may go, and one query may replace a loop
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for(query('SELECT name FROM item WHERE id = 1 LIMIT 1'), query('SELECT name FROM item WHERE id = 1'));
echo reasons_for(tag_loop(10), query('SELECT name FROM tag'));
?>
--EXPECT--
exit 0, same
exit 0, better
