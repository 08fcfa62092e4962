--TEST--
Between two ends without rare costs a page gets few requests, until one of them costs more
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

touch($log = scratch('requests'));
$project = Project::withPage([], ['index.php' => "<?php \$commit = 0; \$rare = 0; file_put_contents('$log', \$commit, FILE_APPEND);
    for (\$i = benchseg_current()['index'] == 12 ? \$rare : 0; \$i > 0; \$i--) { getmypid(); }"]);
$project->write(['benchseg.json' => json_encode(['measure' => 'counts', 'shared' => $log, 'scenarios' => ['home' => ['script' => 'index.php', 'url' => '/']]])]);
foreach ([1 => 0, 2 => 500, 3 => 0, 4 => 0] as $commit => $rare) {
    $page = file_get_contents("$project->folder/index.php");
    $project->write(['index.php' => preg_replace('/\$commit = .*?; \$rare = \d+/', "\$commit = $commit; \$rare = $rare", $page)]);
    $project->commit("Change $commit");
}
$project->document('history', 'main~4..');

foreach (count_chars(file_get_contents($log), 1) as $commit => $requests) {
    echo chr($commit), ': ', $requests <= 60 ? 'few' : 'many', "\n";
}
?>
--EXPECT--
0: many
1: few
2: many
3: many
4: many
