--TEST--
run and profile leave the working tree as it is with --scenario
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login();
$before = snapshot($project->folder);
foreach (['run', 'profile'] as $command) {
    $status = $project->benchseg([$command, '--scenario', 'admin'])->status;
    echo "$command: exit $status, ", changes_since($before, $project->folder), "\n";
}
?>
--EXPECT--
run: exit 0, unchanged
profile: exit 0, unchanged
