--TEST--
compare holds one recording against another by the rules of the gate
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 6) . listing('testNone', 0));
$project->benchseg(['record', '--json', 'a.json', '--', 'php', phpunit()]);
$project->edit('src/Blog.php', '// more', A_LOOP)->benchseg(['record', '--json', 'b.json', '--', 'php', phpunit()]);

echo $project->transcript('compare', 'a.json', 'b.json', '--check');
echo $project->transcript('compare', 'a.json', 'a.json', '--check');
echo $project->transcript('compare', 'a.json', 'public/index.php');
?>
--EXPECT--
exit 1
B fails the gate: a query in a loop (13 SQL queries became 19)
  6 x `SELECT name FROM author WHERE id = ?`
  from src/Blog.php:21, `Blog::nameOf()`
  in `BlogTest::testList`
Send one query for all of them, before the loop.

B has 2 tests, 1 worse.

  test or route       verdict  SQL queries  function calls
  BlogTest::testList  FAILED      13 -> 19        21 -> 39

For the details, add --limit 10 or --html FILE.
exit 0
B passes the gate: 2 tests, none worse.
exit 2
benchseg: a.json is a recording, so the other side has to be one too
