--TEST--
A segment has a status, may fail, and gets a profile of its own
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

benchseg_begin('page');
$run = benchseg_end(404);
check_same([404, false], [$run['http_status'], $run['failed']], 'a status');
benchseg_begin('job');
$run = benchseg_end(failed: true);
check_same([null, true], [$run['http_status'], $run['failed']], 'a failure');
benchseg_begin('job');
check_throws(ValueError::class, 'must be an HTTP status from 100 to 599', fn () => benchseg_end(1));
check_same(false, benchseg_end()['failed'], 'the segment is still open, and has not inherited the failure');
check_same(null, benchseg_end(200), 'none is open');

$metrics = benchseg_prometheus();
check_contains('benchseg_segments_total{label="page",status="4xx"} 1', $metrics, 'Prometheus has the status');
check_contains("benchseg_segments_total{label=\"job\"} 2\n", $metrics, 'a segment without one has no such label');
check_contains("benchseg_segments_failed_total{label=\"job\"} 1\n", $metrics, 'and the failure');

function profiles_of(string $code, array $settings): string {
    mkdir($folder = scratch(uniqid()));
    cli($settings + ['benchseg.profile' => 'trace', 'benchseg.profile_dir' => $folder], script($code));
    return $folder;
}
function labels_in(string $folder): array {
    $profiles = array_map(fn ($file) => json_decode(file_get_contents($file), true), glob("$folder/*.json"));
    return array_count_values(array_column(array_filter($profiles, fn ($one) => ($one['kind'] ?? '') === 'segment'), 'label'));
}
$jobs = 'function slow() { usleep(400000); } function quick() {}
    foreach (["quick", "slow", "quick"] as $job) { benchseg_begin($job); $job(); benchseg_end(); }';

check_same(['quick' => 2, 'slow' => 1], labels_in($folder = profiles_of($jobs, [])), 'each segment');
check_matches('/^segment slow;main\(\);slow;usleep \d+$/m', report($folder, '--segments', '--format', 'folded'), '--segments');
$whole = benchseg(['report', $folder, '--format', 'folded']);
check_matches('/^main\(\);slow;usleep \d+$/m', $whole->out, 'no cost is counted twice');
check_contains('left out the profiles of segments (3)', $whole->err, 'what is left out');

$settings = ['benchseg.profile' => 'sample', 'benchseg.profile_slower_than_ms' => 350];
check_same(['slow' => 1], labels_in(profiles_of($jobs, $settings)), 'the slowness limit');
$many = 'for ($i = 0; $i < 2000; $i++) { benchseg_begin("job"); }';
check_between(130, 270, labels_in(profiles_of($many, ['benchseg.profile_rate' => 0.1]))['job'], 'the rate');
?>
--EXPECT--
ok
