--TEST--
A few more calls in each of many tiny tests fail nothing, but hundreds do
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(implode(array_map(fn ($i) => listing("testList$i", 0), range(1, 150))));

echo verdict($project->edit('src/Blog.php', '// more', 'array_map("md5", range(1, 80));'));
echo verdict($project->edit('src/Blog.php', '80', '300'));
?>
--EXPECT--
exit 0
exit 1
  function_calls; since Blog::posts; in 150 tests
