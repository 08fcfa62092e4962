--TEST--
Where a scenario is only timed, it is unknown what ran
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$scenarios = ['home' => ['url' => '/', 'measure' => 'time', 'processes' => 2, 'threshold' => 1000]];

echo edits(Project::withPage(['scenarios' => $scenarios])->edit('library.php', 'the page', 'one page'));
?>
--EXPECT--
function render at library.php:6: unknown
