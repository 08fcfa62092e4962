--TEST--
A commit's templates always seem newer than a cache that was copied from the working tree
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = '<?php require __DIR__ . "/library.php";
    $is_fresh = filemtime(__DIR__ . "/template") <= filemtime(__DIR__ . "/compiled");
    echo render(new PDO("sqlite::memory:"), (int) file_get_contents(__DIR__ . ($is_fresh ? "/compiled" : "/template")));';
$project = Project::withPage(['copy' => 'compiled'], ['index.php' => $page, 'template' => '1', '.gitignore' => 'compiled']);

foreach ([0, 1] as $seconds_old) {
    time_sleep_until(time() + 1.02);
    $project->write(['template' => '2', 'compiled' => '2']);
    touch("$project->folder/compiled", time() - $seconds_old);
    echo $project->queries('--against', 'main');
}
?>
--EXPECT--
exit 1
home: 1 -> 2 queries
exit 1
home: 1 -> 2 queries
