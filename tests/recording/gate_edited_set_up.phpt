--TEST--
An edited test hides no loop, as the base's version of it is run on the change
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 6))->edit('tests/BlogTest.php', 'new Blog();', 'new Blog; $this->fill(0);');

echo verdict($project), verdict($project->edit('src/Blog.php', '// more', A_LOOP));
?>
--EXPECT--
exit 0
  BlogTest::testList: edited
exit 1
  a query in a loop (13 SQL queries became 19); since Blog::posts; in BlogTest::testList
