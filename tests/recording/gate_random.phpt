--TEST--
A test whose cost is luck fails nothing
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$turns = scratch('turns');
$project = blog(
    "function testList() {
        file_put_contents('$turns', 'x', FILE_APPEND);
        \$this->fill(filesize('$turns') === 2 ? 30 : 1);
        \$this->assertNotEmpty(\$this->blog->posts());
    }",
    ['src/Blog.php' => str_replace('// more', A_LOOP, BLOG)],
    ['shared' => scratch()]
);

echo verdict($project);
?>
--EXPECT--
exit 0
