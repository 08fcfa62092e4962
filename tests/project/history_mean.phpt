--TEST--
A step that only a few requests pay is drawn on a line of means
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = Project::withPage(['measure' => 'counts', 'runs' => 60]);
$rarely = 'if ((array_reverse(benchseg_runs())[0]["index"] ?? 0) % 5 == 0) { load($db); load($db); }';
$start = $project->edit('library.php', '// more', str_replace('load($db); load($db);', '/* load */', $rarely))->commit('Work');
$project->edit('library.php', '/* load */', 'load($db); load($db);')->commit('Ask now and then');
$history = $project->document('history', "$start..", '--metric', 'sql_queries');

preg_match_all('/^  \w+( \w+)*$|[▲▼]/mu', $history['report'], $marks);
echo implode("\n", array_map('trim', $marks[0])), "\n";
var_dump($history['series'][0]['steps'][0]['of_mean']);
?>
--EXPECT--
mean SQL queries
▲
function calls
bool(true)
