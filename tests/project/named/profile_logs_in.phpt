--TEST--
profile --scenario profiles with the scenario's login, variables and seed
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

echo profiled_loads(site_with_login());
?>
--EXPECT--
admin, one warm request: 3 calls
