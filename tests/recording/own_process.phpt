--TEST--
A test in a process of its own is recorded like any other
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('/** @runInSeparateProcess */ #[RunInSeparateProcess] ' . listing('testApart', 6) . listing('testNone', 0));
echo costs(record($project));
echo verdict($project->edit('src/Blog.php', '// more', A_LOOP));
?>
--EXPECT--
BlogTest::testApart: passed, 13 queries
BlogTest::testNone: passed, 1 queries
exit 1
  a query in a loop (13 SQL queries became 19); since Blog::posts; in BlogTest::testApart
