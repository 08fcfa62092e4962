--TEST--
A flat line in a terminal has only the value that was measured
--SKIPIF--
<?php
require __DIR__ . '/../page/project/pages.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../page/project/pages.inc';

$project = Project::withPage(['measure' => 'counts'], ['index.php' => '<?php for ($i = 0; $i < 500; $i++) { getmypid(); }']);
$project->commit('Harmless');

preg_match_all('/\S+(?= │)/u', $project->benchseg(['history', 'main~1..'])->out, $labels);
print_lines($labels[0]);
?>
--EXPECT--
500
