--TEST--
--segments measures, compares and profiles the jobs of a worker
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

function worker(string $job, string $limit = 'true'): string {
    return script('final class Kept { static $all = []; } function step() {}
        function job($i) { ' . $job . ' return true; }
        for ($i = 0; ' . $limit . '; $i++) { benchseg_begin($i % 2 ? "odd" : "even"); $ok = job($i); benchseg_end(failed: !$ok); }');
}
$counted = ['--cli', '--segments', '--counts', '-n', 200];
$plain = worker('step();');

$result = document(['run', $plain, '--cli', '--segments', '--processes', 2, '-n', 100, '--warmup', 4]);
check_same(['even', 'odd'], array_keys($result['segments']), 'labels');
check_same(2 * (52 - 4), $result['segments']['odd']['summary']['wall_ns']['count'], 'each label has its own warm-up');
check_same([0, 0, 0], array_slice(array_values($result['segments']['odd']['leak_bytes_per_run']), 0, 3), 'no leak');
check_same($result, document(['report', saved(json_encode($result))]), 'a saved result reads as it was');

$compare = fn (string $a, string $b) => benchseg(['compare', $a, $b, '--check', ...$counted]);
$calls = $compare($plain, worker('step(); $i % 2 && benchseg_status() && md5("$i");'));
check_same(1, $calls->status, $calls->err);
check_matches('/^B is worse than A: function calls of odd .*\n  even .* same\n  odd .* worse\n/s', $calls->out, 'one label decides');
check_same(0, $compare($plain, $plain)->status, 'the same worker');
$failing = $compare($plain, worker('if ($i % 4 === 1) { return false; } step();'));
check_same(2, $failing->status, 'jobs that fail are not cheaper');
check_contains('Of the jobs of odd, 0% fail in A and 49% in B', $failing->err, 'why');

benchseg(['run', worker('$one = str_pad("$i", 100);'), ...$counted, '--json', $before = scratch('before.json')]);
$leak = benchseg(['compare', $before, worker('Kept::$all[$i % 2 * $i] = str_pad("$i", 100);'), '--cli', '--check', '--threshold', 1000]);
check_matches('/^B is worse than A: leak per job of odd went from 0 B to \d+ B/', $leak->out, 'a leak, against a saved result');

$leaks = fn (string $script) => array_map(fn ($label) => $label['leak_bytes_per_run'], document(['run', $script, ...$counted])['segments']);
check($leaks(worker('Kept::$all[] = str_pad("$i", 170); $i < 999 or exit;'))['odd']['ci_low'] > 200, 'a leak, though the last job never ends');
$shared = $leaks(worker('static $log = ""; $log .= str_repeat("x", 2000);'));
check_between(3600, 4400, $shared['odd']['estimate'] + $shared['even']['estimate'], 'a string that both labels append to');
$rows = 'for ($i = 0; $i < 20000; $i++) { $rows[] = str_pad("$i", 200); }';
$refresh = script($rows . 'for ($i = 0; ; $i++) { benchseg_begin("job"); $rows[$i] = str_pad("$i", 200); benchseg_end(); }');
check_same(0, $leaks($refresh)['job']['estimate'], 'values that replace older ones');
$backlog = script($rows . 'while (array_pop($rows)) { benchseg_begin("job"); $kept[] = str_pad("x", 100); benchseg_end(); }');
check($leaks($backlog)['job']['ci_low'] > 100, 'a leak beside a backlog that shrinks');
$added = worker('step(); if ($i % 2) { benchseg_begin("new"); Kept::$all[] = str_pad("$i", 5000); }');
$renamed = benchseg(['compare', worker('step(); $i % 2 && benchseg_begin("old");'), $added, '--check', ...$counted, '--json', $kept = scratch('added.json')]);
check_matches('/^B is worse than A: leak per job of new went from 0 B to 8\.\d+ KiB/', $renamed->out, 'jobs that only B has');
check_same([1, $renamed->out], [$renamed->status, report($kept)], 'which fail the check, and are saved');

check_matches('/1 process of 30 jobs.*Whether even leaks is not known/s', benchseg(['run', worker('', '$i < 30'), ...$counted])->out, 'few jobs');
$idle = worker('$i < 100 || sleep(100);');
check_contains('finished no job for 1 s', benchseg(['run', $idle, ...$counted, '--timeout', 1])->out, 'a worker that has run out');
check_refused('--segments needs jobs', ['run', script(''), '--segments']);
check_refused('--segments needs jobs', ['profile', script(''), '--segments']);
check_refused('every job failed', ['run', worker('return false;'), ...$counted]);
check_refused('failed:', ['run', worker('$i < 50 or throw new Exception();'), ...$counted]);
check_refused('more than 200 labels', ['run', script('for ($i = 0; ; $i++) { benchseg_begin("$i"); }'), '--segments', '--counts']);
check_refused('cannot be combined', ['compare', $plain, $plain, '--segments', '--profile']);

$calls = array_map('intval', costs(saved(benchseg(['profile', worker('$i % 2 && md5("$i");'), '--cli', '--segments', '-n', 100, '--warmup', 5, '--json', '-'])->out)));
check_same([50, 50, 100, 50], [$calls['segment even'], $calls['segment odd'], $calls['job'], $calls['md5']], 'a profile of jobs');

if (find_program('valgrind') && !isset(benchseg_status()['unavailable']['dumps'])) {
    $labels = document(['run', worker('for ($j = $i % 2 * 10000; $j > 0; $j--) { Kept::$all = $j; }'), '--cli', '--segments', '--callgrind', '--no-timing', '-n', 12])['segments'];
    check($labels['odd']['summary']['instructions']['median'] > 10 * $labels['even']['summary']['instructions']['median'], 'instructions', $labels);
}
?>
--EXPECT--
ok
