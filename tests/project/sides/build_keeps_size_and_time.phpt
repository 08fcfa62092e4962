--TEST--
A build that is reused has the files that its setup replaced with others of the same size and time
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

foreach (['vendor', 'generated'] as $folder) {
    $setup = "sed -i s/3/4/ $folder/count.php && touch -d @1000 $folder/count.php";
    $project = Project::withPage(['copy' => $folder, 'setup' => $setup, 'measure' => 'counts'], [
        '.gitignore' => $folder,
        "$folder/count.php" => '<?php return 3;',
        'index.php' => str_replace("(int) (\$_GET['n'] ?? 2)", "require __DIR__ . '/$folder/count.php'", FRONT_PAGE),
    ]);
    touch("$project->folder/$folder/count.php", 1000);
    echo $project->queries('--against', 'main'), $project->queries('--against', 'main');
}
?>
--EXPECT--
exit 0
home: 4 -> 4 queries
exit 0
home: 4 -> 4 queries
exit 0
home: 4 -> 4 queries
exit 0
home: 4 -> 4 queries
