--TEST--
A budget holds for each test
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 10) . listing('testNone', 0), settings: ['budgets' => ['sql_queries' => 5]]);

echo $project->transcript('check');
echo $project->transcript('check', '--update-budgets');
?>
--EXPECT--
exit 1
1 of 1 scenario failed.

== tests FAILED: BlogTest::testList is over budget: SQL queries 21, at most 5 allowed
If the budget is too small, raise it with `benchseg check --update-budgets tests`.

== All scenarios

  scenario  result  summary
  tests     FAILED  BlogTest::testList is over budget: SQL queries 21, at most 5 allowed
exit 0
benchseg: wrote 1 budget into benchseg.json:
  tests: sql_queries 5 -> 27 (measured: 21)
1 scenario passed.

  scenario  result  summary
  tests     passed  2 tests; within budget
