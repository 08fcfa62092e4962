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
    $labels = document(['run', worker('for ($j = $i % 2 * 10000; $j > 0; $j--) { Kept::$all = $j; }'), '--cli', '--segments', '--callgrind', '-n', 12])['segments'];
    check($labels['odd']['summary']['instructions']['median'] > 10 * $labels['even']['summary']['instructions']['median'], 'instructions', $labels);
}
?>
--EXPECT--
ok
