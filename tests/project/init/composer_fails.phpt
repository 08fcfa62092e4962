--TEST--
If Composer fails, init uses the copy of vendor and says so
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = with_composer('rm -r vendor; echo Offline >&2; exit 1', [
    '.gitignore' => 'vendor',
    'vendor/autoload.php' => '',
    'index.php' => '<?php require "vendor/autoload.php"; echo "home";',
]);
echo $project->transcript('init'), written($project);
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. This page works in a checkout:
  home  /

"setup" leaves out Composer, since a checkout works only without it: "composer install" exited with status 1 Its standard error: Offline

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
copy: ["vendor"]
script: "index.php"
home: {"url":"/"}
