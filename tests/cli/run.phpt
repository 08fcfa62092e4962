--TEST--
run needs only a script, and shows each phase apart
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('echo "the page"; $kept = str_repeat("x", 1 << 20); usleep(2000);', 'my page.php');
$outcome = benchseg(['run', $script, '--time', 1, '--warmup', 2, '--runs', 6, '--json', scratch('r.json'),
    '--csv', scratch('r.csv'), '--markdown', scratch('r.md')]);
check_same([0, ''], [$outcome->status, $outcome->err], 'exit code and standard error');
foreach (['startup', 'first request', 'warm-up', 'steady requests', 'shutdown', 'p99', '█'] as $part) {
    check_contains($part, $outcome->out, 'the report');
}
check(!preg_match('/the page|\e|\r/', $outcome->out), 'no output of the script, no colour, no bar', $outcome->out);

$result = json_decode(file_get_contents(scratch('r.json')), true);
['processes' => $processes, 'warmup' => $warmup, 'runs' => $runs] = $result['plan'];
check_same(['benchseg-result', 1], [$result['format'], $result['version']], 'the format');
check_same([PHP_VERSION, has_opcache(), false], [$result['environment']['php'], $result['environment']['opcache'],
    $result['environment']['jit']], 'the environment');
check_same(array_filter(['startup' => $processes, 'first' => $processes, 'warmup' => $processes * $warmup,
    'steady' => $processes * $runs, 'shutdown' => $processes]), array_count_values(array_column($result['runs'], 'phase')), 'runs');

$steady = array_column(array_filter($result['runs'], fn ($run) => $run['phase'] === 'steady'), 'wall_ns');
sort($steady);
$wall = $result['summary']['wall_ns'];
check_same([count($steady), $steady[0]], [$wall['count'], $wall['min']], 'the summary is of the steady runs');
check_between($steady[intdiv(count($steady) - 1, 2)], $steady[intdiv(count($steady), 2)], $wall['median'], 'the median');
check_between($wall['ci_low'], $wall['ci_high'], $wall['median'], 'the interval');
check_between(2e6, INF, $wall['min'], 'the sleep');
check_between(1 << 20, 2 << 20, $result['summary']['peak_memory_bytes']['median'], 'memory');
check_contains('off the CPU', implode($result['warnings']), 'a warning');

check_same(count($result['runs']) + 1, count(file(scratch('r.csv'))), 'rows of CSV');
check_matches('/^\| steady requests \| [\d,]+ \| [\d.]+ ms /m', file_get_contents(scratch('r.md')), 'Markdown');
?>
--EXPECT--
ok
