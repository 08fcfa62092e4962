--TEST--
check --against gives the same verdicts and counts, and names the server once
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$project = Project::withPage(['scenarios' => ['home' => ['url' => '/'], 'list' => ['url' => '/?n=4'], 'none' => ['url' => '/?n=0']]]);
$project->edit('library.php', 'load($db); }', 'load($db); load($db); }');
echo both_ways(function (array $env) use ($project) {
    $project->env = $env;
    return $project->queries('--against', 'main');
});
echo substr_count($project->transcript('check', '--against', 'main'), SERVER_NOTICE), ' notice';
?>
--EXPECT--
exit 1
home: 2 -> 4 queries
list: 4 -> 8 queries
none: 0 -> 0 queries
1 notice
