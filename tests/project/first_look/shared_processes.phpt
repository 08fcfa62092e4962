--TEST--
The scenarios of a check share their processes, and only the first has a first request that compiles
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage(['scenarios' => ['one' => ['url' => '/?n=1'], 'two' => ['url' => '/?n=2']]]);
$scenarios = $project->document('check', '--against', 'main', '--jobs', '2')['scenarios'];

foreach ($scenarios as $name => $scenario) {
    $runs = $scenario['comparison']['b']['runs'];
    $pids[$name] = $runs[0]['pid'];
    echo "$name: ", json_encode(array_map(fn ($run) => $run['sql_queries'] ?? null, array_slice($runs, 1, 3))), "\n";
}
var_dump($pids['one'] === $pids['two']);
?>
--EXPECT--
one: [1,1,1]
two: [null,2,2]
bool(true)
