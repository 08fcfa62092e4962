--TEST--
A vendor folder that is shared stays where it is
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$files = ['.gitignore' => 'vendor', 'vendor/a.txt' => 'kept'];
$project = Project::withPage(['shared' => 'vendor', 'measure' => 'counts'], $files);

echo $project->queries('--against', 'main'), file_get_contents("$project->folder/vendor/a.txt"), "\n";
?>
--EXPECT--
exit 0
home: 2 -> 2 queries
kept
