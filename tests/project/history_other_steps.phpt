--TEST--
A commit that is worse in one metric may be better in another
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = Project::withPage(['measure' => 'counts']);
$start = $project->edit('library.php', '// more', 'for ($i = 0; $i < 20000; $i++) { getmypid(); } // more')->commit('Work');
$project->edit('library.php', '20000', '10000')->edit('library.php', '// more', ONE_MORE_QUERY)->commit('Trade');
$history = $project->document('history', "$start..");

preg_match_all('/^  \w+( \w+)*$|[▲▼]/mu', $history['report'], $marks);
echo implode("\n", array_map('trim', $marks[0])), "\n";
echo array_column($history['series'][0]['other_steps'], 'verdict', 'metric')['function_calls'];
?>
--EXPECT--
SQL queries
▲
function calls
▼
better
