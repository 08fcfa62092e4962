--TEST--
The routes of a server that the command starts are compared like tests
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
needs_programs('curl');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('', settings: ['command' => traffic('/posts/4', '/about')]);

echo verdict($project);
echo verdict($project->edit('src/Blog.php', '// more', A_LOOP));
?>
--EXPECT--
exit 0
exit 1
  a query in a loop (11 SQL queries became 15); since Blog::posts; in GET /posts/?
