--TEST--
A page that does less while another request holds its lock is counted as if it were alone
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_dumps();
(int) shell_exec('nproc') > 1 or die('skip there is only one core');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

// Under Valgrind, a first request keeps the lock until another request has found it taken.
$page = script('$lock = fopen(__DIR__ . "/lock", "c");
    $is_first = getenv("BENCHMARK_DUMP_SEPARATE_PROFILES") && benchseg_current()["index"] === 0;
    if (!flock($lock, LOCK_EX | LOCK_NB)) {
        $is_first || touch(__DIR__ . "/met");
        exit;
    }
    for ($i = 0; $i < 50000; $i++);
    for ($waits = 0; $is_first && $waits < 100 && !file_exists(__DIR__ . "/met"); $waits++) {
        usleep(20000);
    }');
$result = document(['run', $page, '--callgrind', '--no-timing', '-n', '4', '--warmup', '0']);
$counts = array_column($result['runs'], 'instructions');

check_same(['startup', 'first', 'steady', 'steady', 'steady', 'steady', 'shutdown'], array_column($result['runs'], 'phase'), 'the runs');
check(min($counts) > 150000, 'each request did the whole work: ' . json_encode($counts));
?>
--EXPECT--
ok
