--TEST--
A vendor folder that takes the place of another is measured, even if its files have the same size and time
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage(['copy' => 'vendor', 'measure' => 'counts'], [
    '.gitignore' => 'vendor*',
    'vendor/count.php' => '<?php return 3;',
    'vendor-new/count.php' => '<?php return 4;',
    'index.php' => str_replace("(int) (\$_GET['n'] ?? 2)", "require __DIR__ . '/vendor/count.php'", FRONT_PAGE),
]);
touch("$project->folder/vendor/count.php", 1000);
touch("$project->folder/vendor-new/count.php", 1000);
echo $project->queries();
sleep(2); // only a file that is this old is not read again
echo $project->queries(), $project->queries();

rename("$project->folder/vendor", "$project->folder/vendor-old");
rename("$project->folder/vendor-new", "$project->folder/vendor");
echo $project->queries();
?>
--EXPECT--
exit 0
home: 3 queries
exit 0
home: 3 queries
exit 0
home: 3 queries
exit 0
home: 4 queries
