--TEST--
A new query without an index fails, unless the page scans that table already
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$by_name = query('SELECT id FROM item WHERE name = 1');

echo reasons_for('', $by_name);
echo reasons_for($by_name, $by_name . query('SELECT shelf FROM item WHERE name > 58'));
?>
--EXPECT--
exit 1, worse
  table-scan: a new query has no index, and reads every row of item; since page.php:4
exit 0, worse
