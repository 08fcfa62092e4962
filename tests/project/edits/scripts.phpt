--TEST--
The code outside functions has run if its file was included, which PHP hides for a file without statements
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = Project::withPage([], [
    'index.php' => '<?php $title = require "settings.php"; require "page.phtml"; require "type.php"; echo "old";',
    'settings.php' => '<?php return "old";',
    'type.php' => '<?php interface Type { const NAME = "old"; }',
    'page.phtml' => "<h1><?= \$title ?></h1>\n<p>old</p>",
    'unused.php' => '<?php echo "old";',
]);
foreach (['index.php', 'settings.php', 'type.php', 'page.phtml', 'unused.php'] as $file) {
    $project->edit($file, 'old', 'new');
}
echo edits_without_costs($project);
?>
--EXPECT--
script at index.php:1: run
script at page.phtml:2: run
script at settings.php:1: unknown
script at type.php:1: unknown
script at unused.php:1: not run
