--TEST--
Options override the keys of the scenario that run measures
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login(['instructions' => true, 'no_timing' => true], ['measure' => null]);
$result = $project->document('run', '--scenario', 'admin', '--counts', '--runs', '4');
echo "{$result['plan']['runs']} runs, {$result['summary']['sql_queries']['median']} queries\n";
var_dump(isset($result['summary']['function_calls']), isset($result['summary']['instructions']));
?>
--EXPECT--
4 runs, 3 queries
bool(true)
bool(false)
