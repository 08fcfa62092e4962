--TEST--
Against a result that knows only PHP's heap, a leak outside it fails nothing, but is not called the same
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

$worker = worker('$db->exec("INSERT INTO log VALUES (zeroblob(5000))");');
$saved = document(['run', $worker, '--cli', '--segments', '--counts', '-n', 4000]);
foreach ($saved['segments'] as &$jobs) {
    $jobs['leak_bytes_per_run'] = $jobs['leak_in_heap'] + $jobs['leak_bytes_per_run'];
    unset($jobs['leak_in_heap'], $jobs['leak_outside_heap'], $jobs['leak_files_per_1000_runs']);
}
$saved = saved(json_encode($saved));
echo explode("\n\n", benchseg(['report', $saved])->out)[2];
$outcome = benchseg(['compare', $saved, $worker, '--cli', '--check']);
echo "exit $outcome->status\n", explode("\n\n", $outcome->out)[0];
?>
--EXPECTF--
No leak was found in PHP's heap, which is all that was watched.
exit 0
The comparison is inconclusive: leak per job of keep went from 0 B to %s KiB.
The saved result knows only of PHP's heap, so measure it again.
