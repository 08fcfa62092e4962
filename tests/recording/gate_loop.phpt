--TEST--
With one line in benchseg.json, a query in a loop fails the check and is named
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 10) . listing('testNone', 0));

echo $project->transcript('check', '--against', 'main');
echo $project->edit('src/Blog.php', '// more', A_LOOP)->transcript('check', '--against', 'main');
echo verdict($project, '--accept', 'tests');
?>
--EXPECT--
exit 0
1 scenario passed against main (HASH).

  scenario  result  summary
  tests     passed  2 tests, none worse
exit 1
1 of 1 scenario failed against main (HASH).

== tests FAILED: a query in a loop (21 SQL queries became 31)
  10 x `SELECT name FROM author WHERE id = ?`
  from src/Blog.php:21, `Blog::nameOf()`
  since src/Blog.php:27, `Blog::posts()`, which you edited
  in `BlogTest::testList`
Send one query for all of them, before the loop.
If it is meant to be so, accept it with `--accept tests`, or with the commit trailer `Benchseg-Accept: tests REASON`.

== All scenarios

  scenario  result  summary
  tests     FAILED  a query in a loop (21 SQL queries became 31)

== tests

  test or route       verdict  SQL queries  function calls
  BlogTest::testList  FAILED      21 -> 31        33 -> 63

For the details, add --limit 10 or --html FILE.
exit 0
  a query in a loop (21 SQL queries became 31); since Blog::posts; in BlogTest::testList
