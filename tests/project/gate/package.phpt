--TEST--
A cost that a package has brought is blamed on its line in the lock file, with its versions
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$lock = fn (string $slugs, string $dates) => json_encode(['packages' => [
    ['name' => 'acme/dates', 'version' => $dates],
    ['name' => 'acme/slugs', 'version' => $slugs],
]], JSON_PRETTY_PRINT);
$project = shop('require "vendor/acme/slugs/slug.php"; require "vendor/acme/dates/day.php"; slug(); day();', files: [
    'composer.lock' => $lock('1.0', '2.0'),
    'vendor/acme/slugs/slug.php' => '<?php function slug() { work(10); }',
    'vendor/acme/dates/day.php' => '<?php function day() { echo 1; }',
]);
$project->edit('vendor/acme/slugs/slug.php', '10', '5000')->write(['composer.lock' => $lock('1.1', '2.1')]);

echo implode("\n", preg_grep('/since/', explode("\n", $project->transcript('check', '--against', 'main'))));
?>
--EXPECT--
since composer.lock:8, `acme/slugs`, which went from 1.0 to 1.1
