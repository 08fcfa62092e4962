--TEST--
A first look traces instructions only if they rose by 5%, or by the threshold
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage([], ['index.php' => '<?php for ($i = 0; $i < 100000; $i++) { $sum = $i * 3; }']);

function metric_of_tree(Project $project, string ...$options): string
{
    $check = $project->document('check', '--against', 'main', ...$options);
    return $check['scenarios']['home']['comparison']['b']['profile']['metrics'][0] . "\n";
}
echo '+2%: ', metric_of_tree($project->edit('index.php', '100000', '102000'));
echo '+2%, threshold 1: ', metric_of_tree($project, '--threshold', '1');
echo '+15%: ', metric_of_tree($project->edit('index.php', '102000', '115000'));
?>
--EXPECT--
+2%: allocations
+2%, threshold 1: instructions
+15%: instructions
