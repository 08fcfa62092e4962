--TEST--
A scenario that passes anyway is not said to be accepted
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

echo acceptance(Project::withPage(['measure' => 'counts']), '--accept', 'home');
?>
--EXPECT--
exit 0
home: not accepted
