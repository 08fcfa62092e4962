--TEST--
--scenario needs the name of one scenario
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login();
echo $project->transcript('run', '--scenario', 'admn'), $project->transcript('profile', '--scenario', 'a*');
unlink("$project->folder/benchseg.json");
echo $project->transcript('run', '--scenario', 'admin');
?>
--EXPECT--
exit 2
benchseg: benchseg.json has no scenario "admn"; did you mean "admin"?
  It has: admin, anonymous
exit 2
benchseg: --scenario takes one scenario, but "a*" matches admin, anonymous
exit 2
benchseg: there is no benchseg.json in this folder or above it; "benchseg init" writes one
