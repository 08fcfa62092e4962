--TEST--
More data in a file that the tests share fails nothing, and hides no loop
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(
    'function testList() { $this->fill((int) file_get_contents(__DIR__ . "/size.txt")); $this->assertNotEmpty($this->blog->posts()); }',
    ['tests/size.txt' => '6', 'src/Blog.php' => str_replace('// more', A_LOOP . ' // more', BLOG)]
);

echo verdict($project->edit('tests/size.txt', '6', '60'));
echo verdict($project->edit('src/Blog.php', '// more', str_replace('$this->nameOf(', '$this->db->query("SELECT id FROM post WHERE id = " . ', A_LOOP)));
?>
--EXPECT--
exit 0
exit 1
  a query in a loop (19 SQL queries became 25); since Blog::posts; in BlogTest::testList
