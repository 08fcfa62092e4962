--TEST--
A migration is known by its path, or by changed lines that define a table or an index
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$install = "<?php\nfunction install(\$db) {\n    \$db->exec('CREATE INDEX a ON t (a)');\n}\n";
$schema = "<?php \$sql = 'CREATE TABLE t (\n  a INT,\n  INDEX (a),\n  b INT)';";
$project = Project::withPage([], ['install.php' => $install, 'tables.php' => $schema]);
$project->edit('install.php', 'CREATE INDEX a ON t (a)', 'SELECT 1')->edit('tables.php', "  INDEX (a),\n", '');
$project->write(['migrations/Version2.php' => '<?php class Version2 { function up($a) {} function down($a) {} }']);

echo edits($project);
?>
--EXPECT--
migration install at install.php:3: not run
migration at tables.php:3: not run
migration at migrations/Version2.php:1: unknown
