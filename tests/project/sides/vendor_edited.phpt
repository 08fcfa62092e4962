--TEST--
An edit in a copied vendor folder reaches the next checkouts, even if the file keeps its size and time
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage(['copy' => 'vendor', 'measure' => 'counts'], [
    '.gitignore' => 'vendor',
    'vendor/count.php' => '<?php return 3;',
    'index.php' => str_replace("(int) (\$_GET['n'] ?? 2)", "require __DIR__ . '/vendor/count.php'", FRONT_PAGE),
]);
touch("$project->folder/vendor/count.php", 1000);
echo $project->queries('--against', 'main');

$project->edit('vendor/count.php', '3', '4');
touch("$project->folder/vendor/count.php", 1000);
echo $project->queries('--against', 'main');
?>
--EXPECT--
exit 0
home: 3 -> 3 queries
exit 0
home: 4 -> 4 queries
