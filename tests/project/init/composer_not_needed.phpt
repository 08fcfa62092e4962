--TEST--
Composer is not run for packages that are committed, or that are only for development
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$projects = [
    ['vendor/autoload.php' => ''],
    ['composer.json' => '{"config": {"vendor-dir": "lib/packages"}}', 'lib/packages/autoload.php' => ''],
    ['composer.lock' => '{"packages": [], "packages-dev": [{"name": "a/b"}]}'],
];
foreach ($projects as $files) {
    $project = with_composer('true', $files + ['index.php' => 'home']);
    $project->benchseg(['init']);
    echo written($project);
}
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
script: "index.php"
home: {"url":"/"}
script: "index.php"
home: {"url":"/"}
