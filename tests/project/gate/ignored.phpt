--TEST--
What "ignore" names fails nothing
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$ignore = ['ignore' => ['query-in-loop: tag', 'many-rows: item', 'sleep']];

echo reasons_for(query('SELECT name FROM item LIMIT 10'), query('SELECT name FROM item') . tag_loop(10) . ' usleep(1);', $ignore);
?>
--EXPECT--
exit 0, worse
