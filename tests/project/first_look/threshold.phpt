--TEST--
Instructions have a coarser threshold where scenarios share a process than in one that is checked by itself
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = '<?php for ($i = 0; $i < 100000; $i++) { $sum = $i * 3; }';
$project = Project::withPage(['scenarios' => ['one' => ['url' => '/1'], 'two' => ['url' => '/2']]], ['index.php' => $page]);
$project->edit('index.php', '100000', '100150');

foreach ([[], ['two']] as $names) {
    $check = $project->document('check', '--against', 'main', '--jobs', '2', ...$names);
    $instructions = $check['scenarios']['two']['comparison']['metrics']['instructions'];
    echo "$instructions[verdict] at $instructions[threshold_percent]%\n";
}
?>
--EXPECT--
same at 0.3%
worse at 0.05%
