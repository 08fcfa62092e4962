--TEST--
A loop over three rows fails, but a few queries that follow no rows do not
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

echo verdict(blog(listing('testList', 3))->edit('src/Blog.php', '// more', A_LOOP));
echo verdict(blog(listing('testList', 4))->edit('src/Blog.php', '// more', 'array_map($this->nameOf(...), [1, 2, 3]);'));
?>
--EXPECT--
exit 1
  a query in a loop (7 SQL queries became 10); since Blog::posts; in BlogTest::testList
exit 0
