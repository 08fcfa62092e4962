--TEST--
A process is not shared once a script that it has compiled was rewritten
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
    require __DIR__ . '/library.php';
    isset($_GET['set']) && file_put_contents(__DIR__ . '/settings.php', "<?php return $_GET[set];");
    echo render(new PDO('sqlite::memory:'), require __DIR__ . '/settings.php');
    PHP;
$project = Project::withPage(['scenarios' => [
    'three' => ['before' => [['url' => '/?set=3']], 'url' => '/'],
    'five' => ['before' => [['url' => '/?set=5']], 'url' => '/'],
]], ['index.php' => $page]);

echo $project->queries('--against', 'main', '--jobs', '2');
?>
--EXPECT--
exit 0
three: 3 -> 3 queries
five: 5 -> 5 queries
