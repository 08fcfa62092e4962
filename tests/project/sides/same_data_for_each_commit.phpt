--TEST--
Each commit serves as many requests as the first, so a page that adds data costs the same in all
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = '<?php file_put_contents($file = __DIR__ . "/rows", ".", FILE_APPEND);
    for ($i = 0; $i < 1000 * filesize($file); $i++) { $sum = $i * 3; }
    usleep(60000);';
$settings = ['runs' => null, 'warmup' => null, 'scenarios' => ['add' => ['url' => '/', 'method' => 'POST']]];
$project = Project::withPage($settings, ['index.php' => $page]);
$project->commit('Nothing');

var_dump($project->document('bisect', 'HEAD~1', 'HEAD')['commit']);
?>
--EXPECT--
NULL
