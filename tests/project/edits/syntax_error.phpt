--TEST--
A file that does not parse is one edit
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = Project::withPage([], ['other.php' => "<?php\nfunction a() {}\nfunction b() {}\n"]);

echo edits($project->edit('other.php', '{}', '{'));
?>
--EXPECT--
script at other.php:2: unknown
