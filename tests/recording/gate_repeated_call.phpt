--TEST--
One more query is no loop, however often a test calls the code
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

echo verdict(blog(listing('testList', 20))->edit('src/Blog.php', '$id\')");', '$id\')"); $this->nameOf($id);'));
?>
--EXPECT--
exit 0
