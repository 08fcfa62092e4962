--TEST--
Drupal gets its settings and its files, without its compiled templates
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for([
    '.gitignore' => "/web/core\nsettings.php\nfiles\n*.log",
    'web/core/lib/Drupal.php' => '',
    'web/debug.log' => '',
    'web/sites/default/default.settings.php' => '',
    'web/sites/default/settings.php' => '',
    'web/sites/default/files/php/twig/stale.php' => '',
    'web/index.php' => '<?php require "sites/default/settings.php"; glob(__DIR__ . "/sites/*/files/php") && exit(1); ?>'
        . site(['/' => 'home', '/node/1' => 'a node']),
]);
?>
--EXPECT--
setup: ["rm -rf web/sites/*/files/php"]
copy: ["web/core","web/sites/default/files","web/sites/default/settings.php"]
script: "web/index.php"
home: {"url":"/"}
node: {"url":"/node/1"}
