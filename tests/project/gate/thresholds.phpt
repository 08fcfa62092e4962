--TEST--
A threshold moves the gate for all metrics or for one, and leaves the verdict alone
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$one = query('SELECT name FROM item WHERE id = 1');
$two = $one . query('SELECT name FROM tag WHERE id = 1');

echo 'no more queries: ', reasons_for($one, $two, ['threshold' => ['sql_queries' => 0]]);
echo 'the option overrules that: ', reasons_for($one, $two, ['threshold' => ['sql_queries' => 0]], '--threshold', 'sql_queries=200');
echo 'all but one: ', reasons_for($one, $two, ['threshold' => ['*' => 200, 'sql_rows' => 0]]);
echo 'much more work: ', reasons_for('', 'work(3000);', ['threshold' => 50]);
echo 'a loop is still a loop: ', reasons_for(tag_loop(2), tag_loop(21), [], '--threshold', '1000');
?>
--EXPECT--
no more queries: exit 1, worse
  cost: sql_queries; since page.php:4
the option overrules that: exit 0, worse
all but one: exit 1, worse
  cost: sql_rows; since page.php:4
much more work: exit 0, worse
a loop is still a loop: exit 1, worse
  query-in-loop: a query in a loop (2 SQL queries became 21); since page.php:4
