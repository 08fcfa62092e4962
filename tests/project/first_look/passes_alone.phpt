--TEST--
A scenario that passes only at its second try has a note that says what failed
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
    if (isset($_GET['once']) && !file_exists(__DIR__ . '/failed')) {
        touch(__DIR__ . '/failed');
        exit(3);
    }
    PHP;
$scenarios = ['one' => ['url' => '/'], 'two' => ['url' => '/?once']];
$project = Project::withPage(['scenarios' => $scenarios], ['index.php' => $page]);

echo $project->document('check')['scenarios']['two']['notes'][0], "\n";
?>
--EXPECT--
It failed among other scenarios (index.php: request 1 failed with exit code 3 (if it is meant to, give --accept-exit-code 3)), but not alone. If they share any data, give it "parallel": false.
