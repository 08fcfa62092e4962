--TEST--
run --scenario measures with the scenario's login, variables and seed, from any folder of the project
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login();
$project->write(['sub/readme' => '']);
$result = json_decode($project->benchseg(['run', '--scenario', 'admin', '--json', '-'], 'sub')->out, true);
echo "$result[format]: {$result['summary']['sql_queries']['median']} queries\n";
?>
--EXPECT--
benchseg-result: 3 queries
