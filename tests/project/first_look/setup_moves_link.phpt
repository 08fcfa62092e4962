--TEST--
A scenario with a setup does not get the code that the process of the last one has compiled
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = fn (string $name) => ['url' => '/', 'setup' => "ln -sf $name.php chosen.php", 'expect_text' => $name];
$project = Project::withPage(['parallel' => true, 'scenarios' => ['one' => $page('one'), 'two' => $page('two')]], [
    'index.php' => '<?php echo require __DIR__ . "/chosen.php";',
    'one.php' => '<?php return "one";',
    'two.php' => '<?php return "two";',
]);
$report = $project->transcript('check', '--against', 'main', '--jobs', '2');

echo strtok($report, "\n"), "\n";
var_dump(str_contains($report, 'failed among other scenarios'));
?>
--EXPECT--
exit 0
bool(false)
