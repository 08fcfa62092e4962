--TEST--
Far more calls fail, and only the tests that got worse are run again
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$log = scratch('log');
$note = fn (string $name) => "file_put_contents('$log', '$name ', FILE_APPEND);";
$project = blog(
    "function testList() { {$note('list')} \$this->assertEmpty(\$this->blog->posts()); }
     function testOther() { {$note('other')} \$this->fill(1); \$this->assertTrue(true); }",
    settings: ['shared' => scratch()]
);

echo verdict($project->edit('src/Blog.php', '// more', 'for ($i = 0; $i < 100; $i++) { md5("x$i"); }'));
unlink($log);
echo verdict($project->edit('src/Blog.php', '100', '5000')), file_get_contents($log), "\n";
?>
--EXPECT--
exit 0
exit 1
  function_calls; since Blog::posts; in BlogTest::testList
list other list other list list
