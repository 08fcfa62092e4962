--TEST--
A step right after a gap may belong to a commit in the gap
--SKIPIF--
<?php
require __DIR__ . '/../page/project/pages.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../page/project/pages.inc';

[$project, $commits] = project_with_steps();

print_lines(preg_grep('/gap/i', explode("\n", $project->benchseg(['history', "$commits[A].."])->out)), $commits);
?>
--EXPECT--
Gap at C: C does not build: "test ! -e broken" exited with status 1
The step at D may have come in the gap before it.
