--TEST--
The charts of requests mark as many outliers as the table counts
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$script = script('$i = array_reverse(benchseg_runs())[0]["index"] ?? 0; in_array($i, [10, 17, 21]) && getmypid();');
$run = benchseg(['run', $script, '--counts', '--runs', 30, '--warmup', 2, '--html', $page = scratch('page.html'), '--json', '-']);

echo 'table: ', json_decode($run->out, true)['summary']['function_calls']['outliers'], "\n";
foreach (array_slice(look_at($page)['plots'], 1, 2) as $plot) {
    echo "$plot[title]: {$plot['outliers'][0]}\n";
}
?>
--EXPECT--
table: 3
Requests in order, after the first: 3
Steady requests by function calls: 3
ok
