--TEST--
The keys that say how much check measures are not those of a profile
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login(['runs' => 7, 'warmup' => 3]);
echo profiled_loads($project, '--cold'), profiled_loads($project, '--runs', '2');
?>
--EXPECT--
admin, first request: 3 calls
admin, 2 warm requests: 6 calls
