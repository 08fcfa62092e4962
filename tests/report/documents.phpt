--TEST--
Saved results, comparisons and logs open and convert
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('benchseg_label("=1+1"); usleep(100);');
$live = benchseg(['run', $script, ...BRIEFLY, '--json', scratch('result')])->out;
check_same($live, report(scratch('result')), 'a result reads as it did when it was measured');
check_same(file_get_contents(scratch('result')), report(scratch('result'), '--format', 'json'), 'nothing is lost');
$live = benchseg(['compare', scratch('result'), scratch('result'), '--threshold', 7, '--json', scratch('comparison')])->out;
check_same($live, report(scratch('comparison')), 'a comparison');
report(scratch('comparison'), '-o', scratch('report.md'));
check_contains('|--:', file_get_contents(scratch('report.md')), 'the ending chooses the format');
check_refused('only a profile', ['report', scratch('result'), '--format', 'folded']);
check_refused('--metric and --label do not apply', ['report', scratch('result'), '--metric', 'cpu_ns']);
check(json_decode(report(scratch('result'), '--json', '/dev/stdout')) !== null, '/dev/stdout holds the document alone');
execute(['sh', '-c', '"$@" >/dev/full', 'sh', project('bin/benchseg'), 'report', scratch('result'), '--json', '-', '--html', scratch('page')]);
check(file_exists(scratch('page')), 'files come before standard output');

$line = fn ($label, $wall) => json_encode(['version' => 1, 'seq' => 0, 'kind' => 'request', 'label' => $label, 'wall_ns' => $wall, 'failed' => $wall > 50]) . "\n";
$log = $line('/a', 10) . $line('/b', 100) . $line('/a', 30) . $line('/a', 20);
$rows = json_decode(report(saved($log), saved(''), '--format', 'json'), true)['rows'];
check_same(
    [['request /b', 1, 1, 100, 100], ['request /a', 3, 0, 60, 20]],
    array_map(fn ($row) => [$row['name'], $row['runs'], $row['failed'], $row['total'], $row['median']], $rows),
    'a log, by label'
);
check_contains('4 runs', report(saved(''), saved($log)), 'a log that was just rotated comes first');
check_refused('no run has the label "/c"', ['report', saved($log), '--label', '/c']);
$outcome = benchseg(['report', saved($log . '{"version":1,"seq":4,"ki')]);
check_same([0, '4 runs'], [$outcome->status, substr($outcome->out, 0, 6)], 'a log that is being written');
check_contains('line 5 is incomplete', $outcome->err, 'its warning');
check_refused('line 5', ['report', saved($log . "{\"version\":1,\"seq\":4,\"ki\n" . $log)]);
?>
--EXPECT--
ok
