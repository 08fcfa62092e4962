--TEST--
A process is still shared if a script that it has compiled was only touched
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = '<?php require __DIR__ . "/library.php"; touch(__DIR__ . "/library.php");';
$project = Project::withPage(['scenarios' => ['one' => ['url' => '/1'], 'two' => ['url' => '/2']]], ['index.php' => $page]);

foreach ($project->document('check', '--jobs', '1')['scenarios'] as $name => $scenario) {
    $first = array_values(array_filter($scenario['result']['runs'], fn (array $run) => $run['kind'] === 'request'))[0];
    echo $name, isset($first['function_calls']) ? ' starts a process' : ' is served by an earlier process', "\n";
}
?>
--EXPECT--
one starts a process
two is served by an earlier process
