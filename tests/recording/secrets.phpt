--TEST--
A recording has no value of a query, a URL or an option
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
needs_programs('curl');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('')->edit('src/Blog.php', '// more', '$this->db->query("SELECT \'hunter2\'");');
$project->write(['visit' => traffic('/reset/0f9e8d7c6b5a49382716hunter2?token=hunter2', '/?action=hunter2@example.com')]);
$recording = record($project, ['--html', 'page.html'], ['sh', 'visit', '--password=hunter2', '--token', 'hunter3', 'mysqli.default_pw=hunter4']);

echo $recording['command'], "\n", costs($recording);
unset($recording['report']); // which has the server's own log
var_dump(str_contains(json_encode($recording) . file_get_contents("$project->folder/page.html"), 'hunter2'));
?>
--EXPECT--
sh visit --password=*** --token *** mysqli.default_pw=***
GET /: passed, 4 queries
GET /reset/?: passed, 4 queries
bool(false)
