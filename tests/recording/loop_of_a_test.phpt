--TEST--
A test's own loop is no finding, and the application's is
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 6));
echo costs(record($project));
echo costs(record($project->edit('src/Blog.php', '// more', A_LOOP)));
?>
--EXPECT--
BlogTest::testList: passed, 13 queries
BlogTest::testList: passed, 19 queries query-in-loop
