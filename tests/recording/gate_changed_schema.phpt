--TEST--
A new loop fails even if the base's fixtures do not work on the change
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(
    'function testList() { (require __DIR__ . "/factory.php")($this->blog); $this->assertNotEmpty($this->blog->posts()); }',
    ['tests/factory.php' => '<?php return fn ($blog) => array_map($blog->add(...), range(1, 6));']
);
$project->edit('src/Blog.php', 'function add(', 'function create(')->edit('tests/factory.php', 'add', 'create');

echo verdict($project->edit('src/Blog.php', '// more', A_LOOP));
?>
--EXPECT--
exit 1
  a query in a loop (13 SQL queries became 19); since Blog::posts; in BlogTest::testList
