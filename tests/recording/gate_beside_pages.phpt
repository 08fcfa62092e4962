--TEST--
A command and pages share a project file, and the other verbs leave the command out
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 1), settings: [
    'script' => 'public/index.php', 'measure' => 'counts', 'runs' => 10, 'scenarios' => ['home' => ['url' => '/']],
]);
$project->commit('Nothing');

echo implode(', ', array_keys($project->document('check', '--against', 'main')['scenarios'])), "\n";
echo implode(', ', array_column($project->document('history', 'HEAD~..')['series'], 'scenario')), "\n";
echo $project->transcript('bisect', 'HEAD~', 'HEAD', 'tests');
echo $project->transcript('run', '--scenario', 'tests');
?>
--EXPECT--
tests, home
home
exit 2
benchseg: only "benchseg check" measures a scenario with a "command". To find the commit that made one fail, run "git bisect run benchseg check --against GOOD".
exit 2
benchseg: tests has a "command"; to see what its tests and requests cost, use "benchseg record --html FILE -- COMMAND"
