--TEST--
"scenario" is no key of benchseg.json
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

echo site_with_login(['scenario' => 'anonymous'])->transcript('run', '--scenario', 'admin');
?>
--EXPECT--
exit 2
benchseg: benchseg.json: scenarios.admin.scenario is not a known key
