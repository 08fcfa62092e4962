--TEST--
A first look sees a cost that every tenth request pays, in a shared process too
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
    $served = (int) @file_get_contents($counter = sys_get_temp_dir() . '/served' . getmypid());
    file_put_contents($counter, sprintf('%06d', $served + 1));
    for ($i = isset($_GET['rare']) && $served % 10 === 3 ? 2000 : 2000; $i > 0; $i--) {
        md5("x$i");
    }
    PHP;
$settings = ['script' => 'index.php', 'scenarios' => ['one' => ['url' => '/'], 'two' => ['url' => '/?rare']]];
$project = new Project(['index.php' => $page, 'benchseg.json' => json_encode($settings)], null);
$project->edit('index.php', '? 2000', '? 20000');

foreach ($project->document('check', '--against', 'main', '--jobs', '2')['scenarios'] as $name => $scenario) {
    echo "$name: ", $scenario['passed'] ? 'passed' : 'failed', "\n";
}
?>
--EXPECT--
one: passed
two: failed
