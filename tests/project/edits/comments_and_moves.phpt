--TEST--
Comments, whitespace, line endings and the order of functions are no edits
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = Project::withPage();
$lines = explode("\n", LIBRARY);
$moved = implode("\r\n", [$lines[0], '/** New. */', ...array_slice($lines, 2), $lines[1]]);
$project->write(['library.php' => strtr($moved, ['// more' => '# less', '{ load($db); }' => "{\n\tload( \$db );\n}"])]);

echo edits($project);
?>
--EXPECT--
no edits
