--TEST--
compare gives verdicts, and --check makes a gate of them
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('usleep((int) (get_cfg_var("sleep") ?: 2000)); $kept = str_repeat("x", get_cfg_var("size") ?: 1);');
$plan = ['--processes', 8, '--warmup', 1, '--runs', 7];

$comparison = document(['compare', $script, '--define-b', 'sleep=30000', '--define-a', 'size=1000000', ...$plan]);
check_same(['benchseg-comparison', 1, 'wall_ns'], [$comparison['format'], $comparison['version'], $comparison['metric']], 'the head');
check_same(['benchseg-result', ['sleep=30000']], [$comparison['a']['format'], $comparison['b']['environment']['defines']], 'the results');
$verdicts = array_map(fn ($entry) => $entry['verdict'], $comparison['metrics']);
check_same(['worse', 'better', 'same'], [$verdicts['wall_ns'], $verdicts['peak_memory_bytes'], $verdicts['gc_runs']], 'verdicts');

$gate = fn (...$options) => benchseg(['compare', $script, ...BRIEFLY, '--metric', 'peak_memory_bytes', ...$options])->status;
check_same(0, $gate('--define-b', 'size=1000000'), 'worse, unchecked');
check_same(1, $gate('--define-b', 'size=1000000', '--check'), 'worse');
check_same(0, $gate('--define-b', 'size=1000000', '--check', '--threshold', '1000'), 'below the threshold');
check_same(0, $gate('--define-a', 'size=1000000', '--check', '--strict'), 'better');
$unknown = ['--define-b', 'size=1000000', '--check', '--processes', 1, '--runs', 1];
check_same([0, 1], [$gate(...$unknown), $gate(...$unknown, ...['--strict'])], 'inconclusive');

$marks = script('for ($i = 0; $i < (get_cfg_var("calls") ?: 1); $i++) { benchseg_begin("db"); $kept[] = str_repeat("x", 100000); benchseg_end(); }
    get_cfg_var("calls") && benchseg_begin("new");');
$thrice = fn ($metric) => document(['compare', $marks, '--define-b', 'calls=3', ...BRIEFLY, '--metric', $metric]);
$comparison = $thrice('memory_bytes');
check_between(195, 205, $comparison['segments']['db']['change_percent'], 'a segment that occurs three times as often');
check_contains('Only B marks these segments: new.', implode($comparison['warnings']), 'a new segment');
$comparison = $thrice('peak_memory_bytes');
check_between(0, $comparison['metrics']['peak_memory_bytes']['b'], $comparison['segments']['db']['b'], 'peaks do not add up');

$denied = script('http_response_code(403);');
check_contains('HTTP status 200 and B with 403', benchseg(['compare', $script, $denied, ...BRIEFLY])->out, 'statuses');
check_refused('HTTP status 200 and B with 403', ['compare', $script, $denied, ...BRIEFLY, '--check']);
?>
--EXPECT--
ok
