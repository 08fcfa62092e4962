--TEST--
Paths start from the folder of the project
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = new Project([
    'app/benchseg.json' => '{"script": "index.php", "runs": 10, "scenarios": {"home": {"url": "/"}}}',
    'app/index.php' => str_replace('/library', '/../application/library', FRONT_PAGE),
    'application/library.php' => LIBRARY,
], null);
$project->edit('application/library.php', '// more', ONE_MORE_QUERY)->edit('app/index.php', '?? 2', '?? 3');

echo edits($project, 'app');
?>
--EXPECT--
script at index.php:3: run, costlier
function render at ../application/library.php:5: run, costlier
