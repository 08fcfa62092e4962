--TEST--
A test that depends on another is run again with it
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('function testFirst() { $this->assertTrue(true); return 8; }
    /** @depends testFirst */ #[Depends("testFirst")]
    function testAfter(int $size) { $this->fill($size); $this->assertNotEmpty($this->blog->posts()); }');

echo verdict($project->edit('src/Blog.php', '// more', A_LOOP));
?>
--EXPECT--
exit 1
  a query in a loop (17 SQL queries became 25); since Blog::posts; in BlogTest::testAfter
