--TEST--
An index that an installer defines in a string of PHP is a migration, though no scenario runs it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$installer = "<?php function install() { return 'CREATE TABLE log (id INT, ' .\n    'KEY `shelf` (`shelf`)' .\n    ')'; }";
$project = shop('', files: ['install.php' => $installer])->edit('install.php', '`shelf`', '`name`');

echo $project->document('check', '--against', 'main')['edits'][0]['kind'];
?>
--EXPECT--
migration
