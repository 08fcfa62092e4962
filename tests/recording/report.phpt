--TEST--
report reads a recording, and --label shows one of its tests
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 6) . listing('testNone', 0))->edit('src/Blog.php', '// more', A_LOOP);
$project->benchseg(['record', '--profile', '--json', 'r.json', '--', 'php', phpunit()]);

echo preg_replace(['/[\d.]+ [nµm]?s\b/u', '/ +/', '/^php \S+:/m'], ['TIME', ' ', 'php phpunit:'], $project->transcript('report', 'r.json'));
echo preg_replace('/ \d+$/m', '', $project->benchseg(['report', 'r.json', '--label', 'BlogTest::testNone', '--format', 'folded'])->out);
echo $project->transcript('report', 'r.json', '--label', 'BlogTest::testLists');
echo $project->transcript('report', 'r.json', '--by', 'class');
var_dump($project->benchseg(['report', 'r.json', '--json', '-'])->out === file_get_contents("$project->folder/r.json"));
?>
--EXPECT--
exit 0
php phpunit: 2 tests, with 1 finding

A query in a loop: `SELECT name FROM author WHERE id = ?` ran 6 times (TIME), from `Blog::nameOf` (src/Blog.php:21).
 Send one query for all of them, before the loop. [query-in-loop]
 In `BlogTest::testList`.

 test wall time SQL queries SQL time function calls findings
 BlogTest::testList TIME 19 TIME 39 query-in-loop
 BlogTest::testNone TIME 1 TIME 3
main()
main();Blog::posts
main();Blog::posts;PDO::query
main();Blog::posts;PDO::query;sql: SELECT id, author FROM post
main();Blog::posts;PDOStatement::fetchAll
exit 2
benchseg: r.json has no test or route "BlogTest::testLists"; did you mean "BlogTest::testList"?
exit 2
benchseg: r.json is a recording; to see functions, name a test or a route with --label
bool(true)
