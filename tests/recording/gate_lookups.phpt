--TEST--
Three lookups are no loop just because one test has three rows
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$tests = implode(array_map(fn ($count) => listing("testList$count", $count), [3, 4, 6]));

echo verdict(blog($tests)->edit('src/Blog.php', '// more', '$this->nameOf(1); $this->nameOf(2); $this->nameOf(3);'));
?>
--EXPECT--
exit 0
