--TEST--
A failure that has no place is an annotation without a file
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

echo annotations(Project::withPage(['measure' => 'counts', 'budgets' => ['output_bytes' => 1]]), []);
?>
--EXPECT--
::error title=benchseg (home)::home: over budget: output 8 B, at most 1 B allowed
