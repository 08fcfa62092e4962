--TEST--
What a page wrote into its vendor folder is gone from the next checkouts
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = <<<'PHP'
    <?php
    if (isset($_GET['write'])) {
        file_put_contents(__DIR__ . '/vendor/old.txt', 'changed');
        file_put_contents(__DIR__ . '/vendor/new.txt', 'added');
    }
    echo '[', implode(' ', array_map('file_get_contents', glob(__DIR__ . '/vendor/*'))), ']';
    PHP;
$project = Project::withPage(['copy' => 'vendor', 'measure' => 'counts', 'scenarios' => [
    'writes' => ['url' => '/?write', 'expect_text' => '[added changed]'],
    'reads' => ['url' => '/', 'expect_text' => '[original]'],
]], ['.gitignore' => 'vendor', 'vendor/old.txt' => 'original', 'index.php' => $page]);

echo $project->queries('writes'), $project->queries('reads');
?>
--EXPECT--
exit 0
writes: 0 queries
exit 0
reads: 0 queries
