--TEST--
A package that changed in composer.lock is one edit, which stands for its files
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$lock = fn ($version) => json_encode(['content-hash' => $version, 'packages' => [
    ['name' => 'acme/same', 'version' => '1.0'],
    ['name' => 'acme/pages', 'version' => $version],
    ['name' => 'acme/unused', 'version' => 'dev-main', 'source' => ['reference' => $version]],
]], JSON_PRETTY_PRINT);
$project = Project::withPage([], [
    'composer.lock' => $lock('1.0'),
    'library.php' => '<?php require "vendor/acme/pages/library.php";',
    'vendor/acme/pages/library.php' => LIBRARY,
]);
$project->edit('vendor/acme/pages/library.php', '// more', ONE_MORE_QUERY)->write(['composer.lock' => $lock('1.1')]);

echo edits($project);
?>
--EXPECT--
package acme/pages at composer.lock:9: run, costlier
package acme/unused at composer.lock:13: not run
