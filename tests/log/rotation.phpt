--TEST--
The log follows its path when the file is moved, removed or emptied
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$log = scratch('runs.log');
$script = script('$log = ini_get("benchseg.log");
    match (benchseg_current()["index"]) {
        1 => rename($log, "$log.1"),
        2 => [rename($log, "$log.2"), touch($log)],
        3 => [copy($log, "$log.3"), file_put_contents($log, "")],
        4 => [copy($log, "$log.4"), unlink($log)],
        default => null,
    };');
execute([php_cgi(), ...with_benchseg(['benchseg.log' => $log]), '-T', '6', $script]);
$found = array_map(fn ($end) => array_column(read_log("$log$end"), 'seq'), ['.1', '.2', '.3', '.4', '']);
check_same([[0, 1], [2], [3], [4], [5, 6, 7]], $found, 'the runs in each file');
?>
--EXPECT--
ok
