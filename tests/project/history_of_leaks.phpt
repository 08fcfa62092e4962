--TEST--
bisect finds a leak of files, and history charts it
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = new Project(
    ['worker.php' => '<?php for ($i = 0; $i < 200; $i++) { benchseg_begin("job"); $files[0] = fopen(__FILE__, "r"); }'],
    ['scenarios' => ['queue' => ['script' => 'worker.php', 'cli' => true, 'segments' => true, 'measure' => 'counts']]]
);
array_map($project->commit(...), ['One', 'Two', 'Three']);
$project->edit('worker.php', '[0]', '[$i]')->commit('Keep the files');

$found = $project->document('bisect', 'main~4', 'main');
echo $found['subject'], ', skipping ', count($found['skipped']), "\n";
echo implode(' ', $project->document('history', 'main~2..main')['series'][0]['metrics']['leak_files_per_1000_runs']);
?>
--EXPECT--
Keep the files, skipping 0
0 0 1000
