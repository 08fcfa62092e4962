--TEST--
Composer installs the packages that git does not have
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$files = ['index.php' => '<?php require "vendor/autoload.php"; echo "home";'];
$project = with_composer('mkdir vendor && touch vendor/autoload.php', $files);
$project->benchseg(['init']);
echo written($project);
?>
--EXPECT--
setup: ["composer install --no-interaction --no-progress --no-scripts"]
script: "index.php"
home: {"url":"/"}
