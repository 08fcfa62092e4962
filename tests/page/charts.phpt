--TEST--
Charts say what lies beyond them, and what their marks mean
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('usleep((array_reverse(benchseg_runs())[0]["index"] ?? 0) == 40 ? 80000 : 300);');
$plan = ['-n', 80, '--warmup', 2, '--processes', 2];
benchseg(['run', $script, ...$plan, '--html', scratch('run.html')]);
benchseg(['compare', $script, script('echo str_repeat("x", 5000);'), ...BRIEFLY, '--html', scratch('compare.html')]);
$seen = browse(['run' => ['open', scratch('run.html')], 'compare' => ['open', scratch('compare.html')], 'narrow' => ['width', 400]]);

check_matches('/\d requests lie above the chart.* The highest is \d+\.\d+ ms/', $seen['run']['legend'], 'outliers among the requests');
check_matches('/% of the requests lie beyond the chart/', $seen['run']['legend'], 'outliers of the histogram');
check_matches('/grey band is the threshold.*±1% for wall time/', $seen['compare']['legend'], 'the threshold');
check_matches('/^benchseg\n+[^\n]*\n+Warning: /i', $seen['compare']['text'], 'a warning stands under the headline');
check_same(false, $seen['narrow']['sideways'], 'scrolling sideways');
?>
--EXPECT--
ok
