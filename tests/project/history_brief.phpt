--TEST--
A page without rare costs gets few requests, and equally many at every commit
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

/** Only the README changes. `$calls` may depend on the request's `$index`. */
function history_of(string $calls): string
{
    touch($log = scratch('requests-' . md5($calls)));
    $page = "<?php file_put_contents('$log', file_get_contents(__DIR__ . '/README'), FILE_APPEND);
        \$index = benchseg_current()['index'];
        for (\$i = $calls; \$i > 0; \$i--) { getmypid(); }";
    $home = ['script' => 'index.php', 'url' => '/', 'measure' => 'counts'];
    $settings = json_encode(['shared' => $log, 'scenarios' => ['home' => $home]]);
    $project = new Project(['index.php' => $page, 'README' => '0', 'benchseg.json' => $settings], null);
    foreach ([1, 2] as $commit) {
        $project->write(['README' => "$commit"]);
        $project->commit("Change $commit");
    }
    $report = $project->document('history', 'main~2..')['report'];
    $requests = substr_count(file_get_contents($log), '1');

    return ($requests <= 60 ? 'few' : 'many') . ' requests, ' . strstr(strtok($report, "\n"), 'none') . "\n";
}

echo 'a slow drift: ', history_of('2000 + min(19, intdiv($index, 5))');
echo 'a rare cost: ', history_of('$index == 12 ? 500 : 0');
echo 'a cheap start: ', history_of('$index < 10 ? 100 : 200');
?>
--EXPECT--
a slow drift: few requests, none is worse and none is better.
a rare cost: many requests, none is worse and none is better.
a cheap start: many requests, none is worse and none is better.
