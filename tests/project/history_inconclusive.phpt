--TEST--
A history says why a fall is not marked as better
--SKIPIF--
<?php
require __DIR__ . '/../page/project/pages.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../page/project/pages.inc';

$project = Project::withPage(['measure' => 'counts'], ['index.php' => '<?php for ($i = 0; $i < 900; $i++) { getmypid(); echo "."; }']);
$commits = ['A' => $project->git('rev-parse', 'HEAD'), 'B' => $project->edit('index.php', '900', '9')->commit('Lose')];
$history = $project->document('history', 'main~1..');

print_lines(preg_grep('/^Of|inconclusive/', explode("\n", $history['report'])), $commits);
var_dump(count($history['series'][0]['notes']));
?>
--EXPECT--
Of 2 commits from A to B, none is worse and none is better.
B is inconclusive. The output differs greatly in size: 900 B in A and 9 B in B. One side may have lost its content or may show an error. Look at both with --save-output DIR. If both are right, give --expect-text TEXT to get a verdict.
int(1)
